#include "server/host/ban_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"
#include "engine/core/error.h"
#include "engine/core/stored_files.h"
#include "engine/core/text.h"
#include "engine/core/toml_limits.h"

namespace rb::server {
namespace {

Ban read_ban(const DataValue& entry) {
  entry.allow_only(std::array<std::string_view, 4>{"address", "until", "name", "reason"});
  const std::optional<DataValue> address = entry.find("address");
  const auto range = address ? parse_range(address->text(64)) : std::nullopt;
  if (!range) {
    address.value_or(entry).fail(R"(a ban needs an 'address' like "192.0.2.7" or "192.0.2.0/24")");
  }
  Ban ban{*range};
  if (const auto until = entry.find("until")) ban.until = until->whole(0, INT64_MAX);
  if (const auto name = entry.find("name")) ban.name = clean_text(name->exact_text(), 64);
  if (const auto reason = entry.find("reason")) ban.reason = clean_text(reason->exact_text(), 200);
  return ban;
}

std::vector<Ban> parse_bans(std::string_view content, const Path& file) {
  const DataValue top = DataValue::parse(content, file.string());
  top.allow_only(std::array<std::string_view, 2>{"format", "ban"});
  if (const auto format = top.find("format"); format && format->whole(0, INT32_MAX) != data_format)
    format->fail(fmt::format("this version reads only 'format = {}'", data_format));
  std::vector<Ban> bans;
  if (const std::optional<DataValue> entries = top.find("ban")) {
    for (const DataValue& entry : entries->list()) bans.push_back(read_ban(entry));
  }
  return bans;
}

std::string ban_file_content(const Path& file) {
  std::error_code ignored;
  const auto type = std::filesystem::status(file, ignored).type();
  return type == std::filesystem::file_type::not_found ? "" : read_file(file, max_toml_bytes);
}

std::string ban_text(const Ban& ban) {
  DataWriter writer;
  writer.table_in_list("ban");
  writer.text("address", range_text(ban.range));
  writer.whole("until", ban.until);
  writer.text("name", ban.name);
  writer.text("reason", ban.reason);
  return writer.content();
}

/// The text before the first ban, and then that of each ban with the comments just above it.
std::vector<std::string> split_entries(std::string_view text) {
  std::vector<std::string> parts(1);
  std::string above;
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view bare = trimmed(line);
    if (bare.empty()) parts.back() += std::exchange(above, {});
    if (bare.starts_with("[[")) parts.emplace_back();
    above.append(line).append("\n");
    if (!bare.empty() && !bare.starts_with('#')) parts.back() += std::exchange(above, {});
  }
  parts.back() += above;
  return parts;
}

/// The new content, made of the old one's entries where it can be.
std::string edited_content(std::string_view content, const std::vector<Ban>& before,
                           const std::vector<Ban>& after) {
  const std::vector<std::string> parts = split_entries(decode_text(content));
  const bool keeps = !trimmed(content).empty() && parts.size() == before.size() + 1;
  std::map<AddressRange, std::size_t> places;
  for (std::size_t i = 0; keeps && i < before.size(); ++i) places[before[i].range] = i;
  std::string text = keeps ? parts[0] : fmt::format("format = {}\n", data_format);
  for (const Ban& ban : after) {
    const auto place = places.find(ban.range);
    const bool same = place != places.end() && before[place->second] == ban;
    text += same ? parts[place->second + 1] : ban_text(ban);
  }
  return text;
}

bool reads_back_as(std::string_view content, const std::vector<Ban>& bans) {
  try {
    return parse_bans(content, {}) == bans;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void apply_change(std::vector<Ban>& bans, const BanChange& change) {
  const Ban& ban = change.ban;
  const auto is_longer = [&](const Ban& old) {
    return old.range == ban.range && old.outlasts(ban);
  };
  if (!change.lifts && std::ranges::any_of(bans, is_longer)) return;
  std::erase_if(bans, [&](const Ban& old) { return old.range == ban.range; });
  if (!change.lifts) bans.push_back(ban);
}

std::vector<Ban> read_ban_file(const Path& file) {
  return parse_bans(ban_file_content(file), file);
}

std::vector<Ban> change_ban_file(const Path& file, std::span<const BanChange> changes,
                                 std::int64_t now) {
  // Servers with data folders of their own may share one file through links.
  std::error_code fault;
  const Path real =
      std::filesystem::weakly_canonical(std::filesystem::absolute(file, fault), fault);
  const FolderLock lock((fault ? file : real).parent_path());
  const std::string content = ban_file_content(file);
  const std::vector<Ban> before = parse_bans(content, file);
  std::vector<Ban> after = before;
  for (const BanChange& change : changes) apply_change(after, change);
  std::erase_if(after, [&](const Ban& ban) { return !ban.in_force(now); });
  std::string text = edited_content(content, before, after);
  if (!reads_back_as(text, after)) text = edited_content("", {}, after);
  if (text.size() > max_toml_bytes) {
    throw Error(fmt::format("{}: it would pass its limit of {} bytes; ban ranges, or lift old bans",
                            clean_text(file.string()), max_toml_bytes));
  }
  write_file(file, text);
  return after;
}

}  // namespace rb::server
