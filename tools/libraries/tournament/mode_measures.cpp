#include "tools/libraries/tournament/mode_measures.h"

#include "game/world/outbreak.h"

namespace rb::tool {
namespace {

constexpr int panic_aftermath_ticks = to_ticks(1);
/// A death this soon after a panic or a pull may be its doing.
constexpr int upset_ticks = to_ticks(4);

class OutbreakWatcher {
 public:
  void watch(const World& world) {
    const WorldState& state = world.state();
    const OutbreakState& outbreak = state.outbreak;
    records_.resize(state.walkers.size());
    for (const Event& event : world.events()) {
      if (event.kind == EventKind::civilian_rescued) result.hauled += int(event.actor != no_seat);
      if (event.kind != EventKind::walker_died || event.amount == 1) continue;
      const Tick upset_at = records_[walker_index(event.target)].upset_at;
      result.calm_deaths += int(state.tick() - upset_at > upset_ticks);
    }
    for (std::size_t index = 0; index < records_.size(); ++index) watch_walker(state, index);
    if (tenth_left_at == never && outbreak.remaining() * 10 <= outbreak.civilians) {
      tenth_left_at = state.tick();
    }
  }

  OutbreakMeasures result;
  Tick tenth_left_at = never;

 private:
  struct Record {
    PanicCount* panic = nullptr;  ///< Where its present panic is counted.
    bool panicking = false;
    Tick upset_at = never;
  };

  void watch_walker(const WorldState& state, std::size_t index) {
    const Walker& walker = state.walkers[index];
    Record& record = records_[index];
    const bool panicking = walker.kind == WalkerKind::civilian && walker.input.panicking;
    if (panicking && !record.panicking) {
      const int civilians = state.outbreak.remaining();
      const int zombies = state.outbreak.zombies;
      record.panicking = true;
      record.panic = civilians >= 4 * zombies ? &result.early
                     : zombies > civilians    ? &result.late
                                              : nullptr;
    }
    if (panicking || walker.hauled_at == state.tick()) record.upset_at = state.tick();
    const bool over = walker.kind != WalkerKind::civilian ||
                      state.tick() - record.upset_at > panic_aftermath_ticks;
    if (!record.panicking || !over) return;
    record.panicking = false;
    if (record.panic == nullptr) return;
    ++record.panic->panics;
    record.panic->survived += int(walker.kind != WalkerKind::zombie);
  }

  std::vector<Record> records_;
};

}  // namespace

OutbreakMeasures measure_outbreak(const CrawledMap& crawled, const MatchSetup& setup,
                                  std::shared_ptr<const brain::Roster> roster) {
  server::Match match = start_match(crawled, setup, std::move(roster));
  const WorldState& state = match.world().state();
  OutbreakWatcher watcher;
  const MatchStats stats = play_ticks(match, setup.ticks, [&] {
    watcher.watch(match.world());
    return !is_finished(state.phase);
  });
  OutbreakMeasures result = watcher.result;
  result.end = state.outbreak;
  result.won = state.winning_team == rescuers_team;
  result.seconds = to_seconds(state.tick());
  result.cpu_seconds = stats.cpu_seconds;
  if (watcher.tenth_left_at != never) {
    result.last_tenth_seconds = to_seconds(state.tick() - watcher.tenth_left_at);
  }
  return result;
}

RoundsMeasures measure_rounds(const CrawledMap& crawled, const MatchSetup& setup,
                              std::shared_ptr<const brain::Roster> roster) {
  server::Match match = start_match(crawled, setup, std::move(roster));
  const WorldState& state = match.world().state();
  RoundsMeasures result;
  play_ticks(match, setup.ticks, [&] {
    for (const Event& event : match.world().events()) {
      result.deaths += int(event.kind == EventKind::died);
      result.zone_deaths += int(event.kind == EventKind::died && event.cause == Cause::zone);
      if (event.kind != EventKind::round_ended) continue;
      const double seconds = to_seconds(event.tick - state.round.starts_at);
      ++result.rounds;
      result.draws += int(event.actor == no_seat && event.team == Team::none);
      result.longest_seconds = std::max(result.longest_seconds, seconds);
      result.total_seconds += seconds;
    }
    return !is_finished(state.phase);
  });
  result.finished = is_finished(state.phase);
  return result;
}

}  // namespace rb::tool
