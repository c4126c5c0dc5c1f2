#include "game/client/browser/bookmarks.h"

#include <array>

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"

namespace rb::client {
namespace {

constexpr std::array<std::string_view, 4> bookmark_keys{"favourites", "recent", "masters",
                                                        "format"};
constexpr std::array bookmark_lists{&Bookmarks::favourites, &Bookmarks::recent,
                                    &Bookmarks::masters};

}  // namespace

Bookmarks read_bookmarks(const Path& file) {
  Bookmarks bookmarks;
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return bookmarks;
  const DataValue top = DataValue::read(file);
  top.allow_only(bookmark_keys);
  for (std::size_t i = 0; i < bookmark_lists.size(); ++i) {
    const std::optional<DataValue> list = top.find(bookmark_keys[i]);
    if (!list) continue;
    for (const DataValue& entry : list->list())
      (bookmarks.*bookmark_lists[i]).push_back(entry.text(300));
  }
  return bookmarks;
}

void write_bookmarks(const Path& file, const Bookmarks& bookmarks) {
  DataWriter writer;
  writer.whole("format", data_format);
  for (std::size_t i = 0; i < bookmark_lists.size(); ++i) {
    writer.texts(bookmark_keys[i], bookmarks.*bookmark_lists[i]);
  }
  writer.save(file);
}

}  // namespace rb::client
