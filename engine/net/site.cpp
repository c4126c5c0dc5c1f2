#include "engine/net/site.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "engine/net/web_server.h"

namespace rb::net {

Path shipped_site() { return shipped_folder() / "site"; }

bool has_site(const Path& folder) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(folder / "index.html", ignored);
}

Site::Site(const Path& folder) {
  namespace fs = std::filesystem;
  if (!has_site(folder)) return;
  std::error_code fault;
  for (fs::recursive_directory_iterator entry(folder, fault), end; !fault && entry != end;
       entry.increment(fault)) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (fs::is_regular_file(entry->symlink_status(fault))) {
      files_['/' + entry->path().lexically_relative(folder).generic_string()] = entry->path();
    }
    if (files_.size() > web_limits::site_files) {
      throw Error(fmt::format("{}: a site has at most {} files", clean_text(folder.string()),
                              web_limits::site_files));
    }
  }
}

const Path* Site::find(std::string_view target) const {
  target = target.substr(0, target.find('?'));
  const auto found = files_.find(target == "/" ? "/index.html" : target);
  return found != files_.end() ? &found->second : nullptr;
}

std::string_view content_type_of(const Path& file) {
  for (const auto& [extension, type] : {std::pair{".html", "text/html; charset=utf-8"},
                                        {".js", "text/javascript; charset=utf-8"},
                                        {".css", "text/css; charset=utf-8"},
                                        {".txt", "text/plain; charset=utf-8"},
                                        {".json", "application/json"},
                                        {".svg", "image/svg+xml"}}) {
    if (file.extension() == extension) return type;
  }
  return "application/octet-stream";
}

Host client_host(Host peer, std::string_view forwarded_for,
                 const std::function<bool(Host)>& is_proxy) {
  std::vector<std::string_view> hops = split(forwarded_for, ',');
  for (; is_proxy(peer) && !hops.empty(); hops.pop_back()) {
    std::string_view hop = trimmed(hops.back());
    // Some proxies add the port.
    if (hop.starts_with('[')) {
      hop = hop.substr(1, hop.find(']') - 1);
    } else if (hop.find(':') == hop.rfind(':')) {
      hop = hop.substr(0, hop.find(':'));
    }
    const std::optional<Host> host = parse_host(std::string(hop));
    if (!host) break;
    peer = *host;
  }
  return peer;
}

}  // namespace rb::net
