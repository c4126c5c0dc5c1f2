#include "server/host/gateway/identity_file.h"

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"

namespace rb::server {
namespace {

net::KeyPair read_identity(const Path& file) {
  const DataValue secret = DataValue::read(file).at("secret_key");
  const std::optional<net::Key> key = net::parse_key(secret.exact_text());
  if (!key) secret.fail("it must be 64 hexadecimal digits; delete the file to get a new key");
  return net::KeyPair::from_secret(*key);
}

void create_identity(const Path& file) {
  DataWriter writer;
  writer.whole("format", data_format);
  writer.comment(
      "Players know this server by this key. Keep it secret, and move it with the server.");
  writer.text("secret_key", net::key_text(net::random_key()));
  create_secret_file(file, writer.content());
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
