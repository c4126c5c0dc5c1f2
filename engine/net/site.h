// Which file of the site a request asks for, and who asks.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "engine/core/files.h"
#include "engine/net/address.h"

namespace rb::net {

/// A request can only pick from this list, so none can name a path.
class Site {
 public:
  /// Lists the plain files in the folder and below it. Links and hidden files are left out. Throws
  /// Error when there are too many.
  explicit Site(const Path& folder);

  bool has_page() const { return find("/") != nullptr; }
  /// `target` is as in a request: "/ropeburn.js?x". Null when there is no such file.
  const Path* find(std::string_view target) const;

 private:
  std::map<std::string, Path, std::less<>> files_;
};

std::string_view content_type_of(const Path& file);

/// The client's address. Each trusted proxy adds the one that it saw to the end of `forwarded_for`,
/// and what comes before those is only the client's word.
Host client_host(Host peer, std::string_view forwarded_for,
                 const std::function<bool(Host)>& is_proxy);

}  // namespace rb::net
