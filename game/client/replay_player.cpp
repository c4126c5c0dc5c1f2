#include "game/client/replay_player.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"

namespace rb::client {
namespace {

constexpr std::size_t most_listed = 100;

ReplayEntry entry_of(const Path& path, const protocol::ReplayReader& reader) {
  return {.path = path,
          .map_title = reader.terrain()->map().title,
          .mode = reader.header().rules.mode,
          .recorded_at = reader.header().recorded_at,
          .seconds = to_seconds(reader.ticks()),
          .cut_short = reader.cut_short()};
}

}  // namespace

Path replay_folder() { return data_folder() / "replays"; }

std::vector<ReplayEntry> list_replays(const Path& folder) {
  std::error_code ignored;
  std::vector<std::pair<std::filesystem::file_time_type, Path>> files;
  for (const auto& file : std::filesystem::directory_iterator(folder, ignored)) {
    if (file.path().extension() != protocol::replay_extension) continue;
    files.emplace_back(file.last_write_time(ignored), file.path());
  }
  std::ranges::sort(files, std::greater());
  files.resize(std::min(files.size(), most_listed));
  std::vector<ReplayEntry> entries;
  for (const auto& [time, path] : files) {
    try {
      entries.push_back(entry_of(path, protocol::ReplayReader(path)));
    } catch (const Error& error) {
      entries.push_back({path, error.what()});
    }
  }
  return entries;
}

ReplayPlayer::ReplayPlayer(const Path& path)
    : reader_(path),
      entry_(entry_of(path, reader_)),
      buffer_(*reader_.terrain()),
      scene_{reader_.terrain(), reader_.header().rules} {
  play();
  if (buffer_.empty()) {
    throw Error(entry_.problem.empty()
                    ? clean_text(path.string()) + ": it ends before its first snapshot"
                    : entry_.problem);
  }
  const Seat viewer = reader_.header().viewer;
  follow(viewer != no_seat ? viewer : next_to_follow(scene_.state, no_seat, 1));
}

double ReplayPlayer::tick() const {
  return double(reader_.header().first_tick) + position_ * ticks_per_second;
}

bool ReplayPlayer::read_more() {
  try {
    while (ahead_.empty() && next_chunk_ < reader_.chunks().size()) {
      std::ranges::move(reader_.read_chunk(next_chunk_).snapshots, std::back_inserter(ahead_));
      ++next_chunk_;
    }
  } catch (const Error& error) {
    entry_.problem = error.what();
    entry_.seconds = position_;
    next_chunk_ = reader_.chunks().size();
  }
  return !ahead_.empty();
}

void ReplayPlayer::play() {
  while ((buffer_.empty() || double(buffer_.newest().tick()) <= tick() + 1) && read_more()) {
    protocol::ReplaySnapshot& snapshot = ahead_.front();
    buffer_.add(std::move(snapshot.state));
    for (const Event& event : snapshot.events) buffer_.add(event);
    std::ranges::move(snapshot.chat, std::back_inserter(chat_));
    ahead_.pop_front();
  }
  scene_.events.clear();
  if (buffer_.empty()) return;
  scene_.state = buffer_.play_to(tick(), scene_.events);
  scene_.fraction = float(tick() - std::floor(tick()));
}

void ReplayPlayer::update(double seconds_passed) {
  if (!paused_) position_ = std::min(position_ + seconds_passed * speed_, entry_.seconds);
  play();
}

void ReplayPlayer::seek(double seconds) {
  position_ = std::clamp(seconds, 0.0, entry_.seconds);
  const std::span<const protocol::ChunkHead> chunks = reader_.chunks();
  const auto holder =
      std::ranges::lower_bound(chunks, Tick(tick()), {}, &protocol::ChunkHead::last_tick);
  // From a chunk earlier, for the projectiles that are still in flight.
  next_chunk_ = std::size_t(std::max<std::ptrdiff_t>(holder - chunks.begin() - 1, 0));
  buffer_ = InterpolationBuffer(*scene_.terrain);
  ahead_.clear();
  play();
  scene_.events.clear();
  chat_.clear();
}

Seat next_to_follow(const WorldState& state, Seat from, int step) {
  Seat seat = from == no_seat && step < 0 ? 0 : from;
  for (int tries = 0; tries < max_seats; ++tries) {
    seat = (seat + step + max_seats) % max_seats;
    const Player* player = state.player(seat);
    if (player != nullptr && !player->spectating) return seat;
  }
  return no_seat;
}

}  // namespace rb::client
