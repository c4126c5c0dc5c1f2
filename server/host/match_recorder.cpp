#include "server/host/match_recorder.h"

#include <fmt/format.h>

#include <exception>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/stored_files.h"

namespace rb::server {
namespace {

constexpr std::size_t longest_replay_backlog = to_ticks(10);

}  // namespace

void MatchRecorder::begin_match(const Match& match, std::uint64_t seed) {
  end_match();
  if (config_.record) unstarted_ = std::make_shared<const World>(match.world());
  seed_ = seed;
}

void MatchRecorder::end_match() {
  unstarted_.reset();
  disk_.release(std::exchange(replay_, {}));
}

void MatchRecorder::open_replay(const std::string& map_name) {
  replay_ = std::make_shared<Replay>();
  // A folder of their own, so that pruning never removes a replay that a player recorded.
  disk_.post([this, replay = replay_, start = std::exchange(unstarted_, {}), seed = seed_, map_name,
              folder = config_.data() / "server-replays",
              bytes = std::uintmax_t(config_.replay_megabytes) << 20]() -> Worker::Completion {
    try {
      // Two servers must not choose the same name.
      const FolderLock lock(folder);
      prune_folder(folder, bytes, protocol::replay_extension);
      return [this, replay,
              writer = std::make_shared<protocol::ReplayWriter>(
                  protocol::new_replay_path(folder, map_name), *start, seed)] {
        log_.info("recording to " + writer->path().string());
        problem_.clear();
        replay->writer = writer;
        for (const Write& waiting : std::exchange(replay->backlog, {})) write(*replay, waiting);
      };
    } catch (const std::exception& error) {
      return [this, replay, cause = std::string(error.what())] { stop(*replay, cause); };
    }
  });
}

void MatchRecorder::stop(Replay& replay, const std::string& cause) {
  replay = {.stopped = true};
  problem_ = "recording stopped: " + cause;
  log_.warn(problem_);
}

void MatchRecorder::write(Replay& replay, const Write& entry) {
  if (replay.stopped) return;
  try {
    if (replay.writer) {
      entry(*replay.writer);
    } else if (replay.backlog.size() < longest_replay_backlog) {
      replay.backlog.push_back(entry);
    } else {
      throw Error("the disk does not answer");
    }
  } catch (const Error& error) {
    stop(replay, error.what());
  }
}

void MatchRecorder::after_tick(const Match& match, const std::string& map_name) {
  const World& world = match.world();
  const std::span<const Command> commands = match.applied_commands();
  const std::span<const Input> inputs = match.applied_inputs();
  if (unstarted_) open_replay(map_name);
  if (replay_ && replay_->writer) {
    write(*replay_, [&](auto& writer) { writer.record(world, commands, inputs); });
  } else if (replay_ && !replay_->stopped) {
    write(*replay_, [then = world, applied = std::vector(commands.begin(), commands.end()),
                     held = std::vector(inputs.begin(), inputs.end())](auto& writer) {
      writer.record(then, applied, held);
    });
  }
  const WorldState& state = world.state();
  if (state.phase == Phase::results && state.phase_began == state.tick())
    results_.add(world, map_name);
}

void MatchRecorder::add_chat(const protocol::ChatLine& line) {
  if (replay_) write(*replay_, [line](auto& writer) { writer.add_chat(line); });
}

std::vector<std::string> MatchRecorder::problems() const {
  std::vector<std::string> problems{problem_, results_.problem()};
  std::erase(problems, "");
  return problems;
}

}  // namespace rb::server
