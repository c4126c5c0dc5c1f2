#include "game/client/browser/server_names.h"

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"
#include "engine/core/error.h"
#include "game/protocol/lobby.h"

namespace rb::client {
namespace {

Path names_file(const Path& bookmarks) { return bookmarks.parent_path() / "server_names.toml"; }

}  // namespace

ServerNames read_server_names(const Path& bookmarks) {
  try {
    ServerNames names;
    for (const DataValue& entry : DataValue::read(names_file(bookmarks)).at("server").list())
      names[entry.at("address").text(300)] = entry.at("name").text(protocol::max_server_name_bytes);
    return names;
  } catch (const Error&) {
    return {};
  }
}

void write_server_names(const Path& bookmarks, const ServerNames& names) {
  DataWriter writer;
  writer.whole("format", data_format);
  for (const auto& [address, name] : names) {
    writer.table_in_list("server");
    writer.text("address", address);
    writer.text("name", name);
  }
  writer.save(names_file(bookmarks));
}

}  // namespace rb::client
