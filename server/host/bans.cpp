#include "server/host/bans.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/address.h"

namespace rb::server {
namespace {

bool in_force(const Ban& ban, std::int64_t now) { return ban.until == 0 || ban.until > now; }

Ban read_ban(const DataValue& entry) {
  entry.allow_only(std::array<std::string_view, 4>{"address", "until", "name", "reason"});
  const std::optional<DataValue> address = entry.find("address");
  const auto host = address ? net::parse_host(address->text(64)) : std::nullopt;
  if (!host) address.value_or(entry).fail("a ban needs an 'address' such as \"192.0.2.7\"");
  Ban ban{*host};
  if (const auto until = entry.find("until")) ban.until = until->whole(0, INT64_MAX);
  if (const auto name = entry.find("name")) ban.name = clean_text(name->exact_text(), 64);
  if (const auto reason = entry.find("reason")) ban.reason = clean_text(reason->exact_text(), 200);
  return ban;
}

}  // namespace

Bans::Bans(Path file, Log log) : file_(std::move(file)), log_(std::move(log)) {
  std::error_code ignored;
  if (!std::filesystem::exists(file_, ignored)) return;
  const DataValue top = DataValue::read(file_);
  top.allow_only(std::array<std::string_view, 2>{"format", "ban"});
  if (const std::optional<DataValue> entries = top.find("ban")) {
    for (const DataValue& entry : entries->list()) bans_.push_back(read_ban(entry));
  }
}

const Ban* Bans::find(std::uint32_t host, std::int64_t now) const {
  const auto found = std::ranges::find_if(
      bans_, [&](const Ban& ban) { return ban.host == host && in_force(ban, now); });
  return found == bans_.end() ? nullptr : &*found;
}

std::vector<Ban> Bans::current(std::int64_t now) const {
  std::vector<Ban> bans = bans_;
  std::erase_if(bans, [&](const Ban& ban) { return !in_force(ban, now); });
  return bans;
}

void Bans::add(const Ban& ban, std::int64_t now) {
  std::erase_if(bans_, [&](const Ban& old) { return old.host == ban.host || !in_force(old, now); });
  bans_.push_back(ban);
  store();
}

bool Bans::lift(std::uint32_t host, std::int64_t now) {
  if (find(host, now) == nullptr) return false;
  std::erase_if(bans_, [&](const Ban& ban) { return ban.host == host; });
  store();
  return true;
}

void Bans::store() const {
  DataWriter writer;
  writer.whole("format", data_format);
  for (const Ban& ban : bans_) {
    writer.table_in_list("ban");
    writer.text("address", net::host_text(ban.host));
    writer.whole("until", ban.until);
    writer.text("name", ban.name);
    writer.text("reason", ban.reason);
  }
  try {
    writer.save(file_);
  } catch (const Error& error) {
    log_.warn(fmt::format("bans will not survive a restart: {}", error.what()));
  }
}

std::string time_left_text(const Ban& ban, std::int64_t now) {
  if (ban.until == 0) return "for ever";
  const std::int64_t minutes = (ban.until - now - 1) / 60 + 1;
  return fmt::format("for {} more minute{}", minutes, minutes == 1 ? "" : "s");
}

}  // namespace rb::server
