#include "server/host/gateway/identity_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <string>

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"
#include "engine/core/error.h"

namespace rb::server {
namespace {

net::KeyPair read_identity(const Path& file) {
  const DataValue secret = DataValue::read(file).at("secret_key");
  const std::optional<net::Key> key = net::parse_key(secret.exact_text());
  if (!key) secret.fail("it must be 64 hexadecimal digits; delete the file to get a new key");
  return net::KeyPair::from_secret(*key);
}

/// `write_file` would let others read the key, and would replace one that another server just made.
void create_identity(const Path& file) {
  DataWriter writer;
  writer.whole("format", data_format);
  writer.comment(
      "Players know this server by this key. Keep it secret, and move it with the server.");
  writer.text("secret_key", net::key_text(net::random_key()));
  const std::string& content = writer.content();

  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  std::string draft = file.string() + ".XXXXXX";
  const int descriptor = mkostemp(draft.data(), O_CLOEXEC);
  errno = descriptor < 0 ? errno : ENOSPC;  // A short write sets no cause.
  const bool written = descriptor >= 0 &&
                       write(descriptor, content.data(), content.size()) == std::ssize(content) &&
                       fsync(descriptor) == 0;
  // Some file systems have no links.
  const bool placed = written && (link(draft.c_str(), file.c_str()) == 0 || errno == EEXIST ||
                                  rename(draft.c_str(), file.c_str()) == 0);
  const std::string cause = std::strerror(errno);
  if (descriptor >= 0) {
    close(descriptor);
    unlink(draft.c_str());
  }
  if (!placed) throw Error(fmt::format("{}: cannot write the key: {}", file.string(), cause));
}

}  // namespace

net::KeyPair load_identity(const Path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) create_identity(file);
  return read_identity(file);
}

void check_identity(const Path& file) {
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) read_identity(file);
}

}  // namespace rb::server
