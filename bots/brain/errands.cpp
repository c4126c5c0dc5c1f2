#include "bots/brain/errands.h"

namespace rb::brain {
namespace {

using Kind = Errand::Kind;

constexpr int shun_ticks = to_ticks(20);
constexpr int lost_ticks = to_ticks(1.5);
constexpr int pursuit_ticks = to_ticks(0.4);
constexpr int least_station_ticks = to_ticks(0.6);
constexpr int most_station_ticks = to_ticks(1.3);
constexpr int clue_ticks = to_ticks(1.5);
constexpr int post_ticks = to_ticks(2);
/// A place unseen for longer than this is no more interesting.
constexpr float longest_absence_seconds = 40;
/// A quarry further than this is first walked toward, whatever the character's tactic.
constexpr float tactical_seconds = 3.5F;
constexpr float defending_range = 7;
constexpr float escorting_range = 5;
constexpr int stroll_tries = 12;

/// Long enough for a journey that goes badly and waits for a lift.
Tick deadline(const Situation& situation, float seconds) {
  return situation.now.tick() + to_ticks(2.5F * seconds + 8);
}

Errand errand_to(const Situation& situation, Kind kind, nav::NodeId node, Tick until) {
  return {kind, {situation.survey.position(node)}, until};
}

float urgency_of(Action action, const Cues& cues) {
  if (action == Action::flee) return 1;
  if (action == Action::take_flag || action == Action::return_flag) return 0.5F;
  return action == Action::wander ? 0 : 0.3F * cues[Cue::enemy_nearness];
}

}  // namespace

Errands::Errands(const Map& map, std::uint64_t seed)
    : random_(seed), stations_(random_.next()), shunned_until_(place_count(map), never) {}

void Errands::drop() {
  errand_.reset();
  stations_.forget();
}

void Errands::review(const Situation& situation, const nav::Navigator& legs) {
  if (!errand_) return;
  const Tick tick = situation.now.tick();
  const bool arrived = legs.progress() == nav::Progress::arrived;
  const bool blocked = legs.progress() == nav::Progress::unreachable;
  const bool late = tick >= errand_->until;
  if (errand_->place >= 0 && (blocked || late)) shunned_until_[errand_->place] = tick + shun_ticks;
  if (blocked && errand_->place < 0) lost_until_ = tick + lost_ticks;
  const bool stays = on(Kind::pickup) || (on(Kind::station) && errand_->tactic == Tactic::hide);
  // Turning just short of a station keeps a fighter from ever standing still.
  const bool nearly =
      on(Kind::station) && distance(errand_->goal.position, situation.now.feet()) < 1;
  if (arrived && on(Kind::haunt)) shunned_until_[errand_->place] = tick + lost_ticks;
  if (blocked || late || ((arrived || nearly) && !stays)) errand_.reset();
}

void Errands::run(const Situation& situation, Action action, const Assessment& assessment,
                  nav::Navigator& legs) {
  review(situation, legs);
  // With nobody to hide from, reloading is done on the way.
  if (action == Action::reload && assessment.cues[Cue::cover_nearness] == 0) action = last_action_;
  if (action != Action::reload) last_action_ = action;
  const Errand errand =
      situation.now.tick() < lost_until_ ? stroll(situation) : next(situation, action, assessment);
  const bool same_goal = errand_ && errand_->goal == errand.goal;
  errand_ = errand;
  if (same_goal) return;

  const bool heedless = assessment.cues[Cue::panic] > 0 && action == Action::flee;
  std::vector<nav::Toll> tolls;
  if (situation.faculties.firing_lines && situation.mood.shrewd && !heedless) {
    const bool engaging = on(Kind::station) && errand.tactic <= Tactic::skirmish;
    const Seat except = engaging ? situation.target->seat : no_seat;
    tolls = tactics::firing_line_tolls(situation.survey, known_shooters(situation, false, except),
                                       known_shooters(situation, true, no_seat));
  }
  legs.set_tolls(std::move(tolls));
  legs.set_urgency(urgency_of(action, assessment.cues));
  legs.go_to(errand.goal);
}

Errand Errands::next(const Situation& situation, Action action, const Assessment& assessment) {
  const Observation& now = situation.now;
  const bool enemy = situation.target != nullptr;
  switch (action) {
    case Action::attack:
      return enemy ? take_station(situation, attack_tactic(situation)) : hunt(situation);
    case Action::reload:
    case Action::take_cover:
      return enemy ? take_station(situation, Tactic::hide) : stroll(situation);
    case Action::heal:
      return fetch(situation, assessment.health);
    case Action::arm_up:
      return fetch(situation, assessment.gear);
    case Action::hunt:
      return hunt(situation);
    case Action::flee:
      return enemy ? flee(situation, assessment) : stroll(situation);
    case Action::take_flag:
      if (!situation.carrying()) return go_for_flag(situation, false);
      if (now.own_flag.home) return go_to_spot(situation, flag_base(situation, true));
      // With no team-mate to do it, nobody scores until the carrier fetches its own flag.
      if (now.team_size == 1) return go_for_flag(situation, true);
      return keep_post(situation, flag_base(situation, true), escorting_range);
    case Action::return_flag:
      return go_for_flag(situation, true);
    case Action::escort:
      return keep_post(situation, flag_whereabouts(situation, false), escorting_range);
    case Action::defend:
      return keep_post(situation, flag_base(situation, true), defending_range);
    case Action::wander:
      break;
  }
  return stroll(situation);
}

Errand Errands::fetch(const Situation& situation, const Find& find) {
  if (find.pickup < 0) return stroll(situation);
  if (on(Kind::pickup) && errand_->place == find.pickup) return *errand_;
  return {Kind::pickup,
          {situation.map().pickups[find.pickup].position, find.pickup},
          deadline(situation, find.seconds),
          find.pickup};
}

Errand Errands::take_station(const Situation& situation, Tactic tactic) {
  if (on(Kind::station) && errand_->tactic == tactic) return *errand_;
  const int ticks = tactic <= Tactic::head_off
                        ? pursuit_ticks
                        : random_.between(least_station_ticks, most_station_ticks);
  Errand errand = errand_to(situation, Kind::station, stations_.pick(situation, tactic),
                            situation.now.tick() + ticks);
  errand.tactic = tactic;
  return errand;
}

Errand Errands::hunt(const Situation& situation) {
  const nav::Graph& graph = situation.graph();
  if (const Track* quarry = situation.target) {
    const Tactic tactic = attack_tactic(situation);
    const nav::NodeId node = graph.locate(quarry->body.position);
    const bool far = situation.survey.seconds(situation.node, node) > tactical_seconds;
    const bool searching = situation.age(quarry->seen_at) > clue_ticks &&
                           situation.character.approach != Approach::snipe;
    const bool direct = (far || searching) && tactic != Tactic::head_off;
    return take_station(situation, direct ? Tactic::close_in : tactic);
  }
  if (const std::optional<Clue>& clue = situation.memory.clue()) {
    if (on(Kind::clue)) return *errand_;
    const nav::NodeId node = graph.locate(clue->position);
    if (node != situation.node && situation.survey.restful(node) &&
        worth_the_trip(situation, node)) {
      return errand_to(situation, Kind::clue, node, situation.now.tick() + clue_ticks);
    }
  }
  return visit_haunt(situation);
}

Errand Errands::visit_haunt(const Situation& situation) {
  const Tick tick = situation.now.tick();
  const auto absence = [&](int place) {
    return float(to_seconds(tick - situation.memory.place(place).seen_at));
  };
  // Seeing a place is as good as standing on it.
  if (on(Kind::haunt) && absence(errand_->place) > 1) return *errand_;
  const Map& map = situation.map();
  std::optional<Errand> best;
  float most = 0;
  for (int place = 0; place < place_count(map); ++place) {
    const float interest =
        std::min(absence(place), longest_absence_seconds) * random_.uniform(0.6F, 1);
    if (absence(place) <= 1 || shunned_until_[place] > tick || interest / 3 <= most) continue;
    const nav::NodeId node = situation.graph().locate(place_position(map, place));
    const float seconds = situation.survey.seconds(situation.node, node);
    const float appeal = interest / (seconds + 3);
    if (appeal > most && situation.survey.restful(node) && worth_the_trip(situation, node)) {
      most = appeal;
      best = errand_to(situation, Kind::haunt, node, deadline(situation, seconds));
      best->place = place;
    }
  }
  return best ? *best : stroll(situation);
}

Errand Errands::stroll(const Situation& situation) {
  if (on(Kind::stroll)) return *errand_;
  const std::span<const tactics::Reach> around = situation.survey.reach(situation.node);
  tactics::Reach furthest{situation.node, 0};
  for (int tries = 0; tries < stroll_tries && furthest.seconds < 2; ++tries) {
    const tactics::Reach& point = around[random_.below(int(around.size()))];
    if (point.seconds > furthest.seconds && situation.survey.restful(point.node) &&
        worth_the_trip(situation, point.node)) {
      furthest = point;
    }
  }
  return errand_to(situation, Kind::stroll, furthest.node, deadline(situation, furthest.seconds));
}

Errand Errands::flee(const Situation& situation, const Assessment& assessment) {
  const Vec2 feet = situation.now.feet();
  const Vec2 danger = situation.target->body.position;
  const auto lies_away = [&](Vec2 refuge) {
    return distance(refuge, feet) < distance(refuge, danger) - 1;
  };
  const int health = assessment.health.pickup;
  if (health >= 0 && lies_away(situation.map().pickups[health].position)) {
    return fetch(situation, assessment.health);
  }
  for (const Track& mate : situation.memory.tracks()) {
    if (mate.ally && situation.range_to(mate) > escorting_range && lies_away(mate.body.position)) {
      return keep_post(situation, mate.body.position, 0);
    }
  }
  return take_station(situation, Tactic::retreat);
}

Errand Errands::keep_post(const Situation& situation, Vec2 post, float range) {
  if (on(Kind::post)) return *errand_;
  return errand_to(situation, Kind::post, stations_.guard(situation, post, range),
                   situation.now.tick() + post_ticks);
}

Errand Errands::go_to_spot(const Situation& situation, Vec2 spot) {
  if (on(Kind::spot) && distance(errand_->goal.position, spot) < 0.5F) return *errand_;
  return {Kind::spot, {spot}, situation.now.tick() + post_ticks};
}

Errand Errands::go_for_flag(const Situation& situation, bool own) {
  const FlagNews& news = own ? situation.now.own_flag : situation.now.enemy_flag;
  const Vec2 where = flag_whereabouts(situation, own);
  if (news.carrier != no_seat) {
    const bool found = situation.target != nullptr && situation.target->seat == news.carrier;
    return found ? take_station(situation, Tactic::close_in)
                 : keep_post(situation, where, defending_range);
  }
  const bool known = news.home || situation.memory.flag(own);
  return known ? go_to_spot(situation, where) : visit_haunt(situation);
}

}  // namespace rb::brain
