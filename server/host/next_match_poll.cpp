#include "server/host/next_match_poll.h"

#include <algorithm>

namespace rb::server {
namespace {

constexpr std::size_t maps_in_poll = protocol::max_next_match_options - 1;
/// However quickly players change their minds, the others are told no more often than this.
constexpr double poll_send_seconds = 0.1;

}  // namespace

void NextMatchPoll::arrive(ClientId client) {
  choices_.erase(client);
  if (vote_.open && match_number_ == parts_.match_host.match_number())
    parts_.gateway.send(client, vote_);
}

void NextMatchPoll::choose(ClientId client, protocol::NextMatchChoice choice) {
  if (vote_.open && choice.option < std::ssize(vote_.options)) choices_[client] = choice;
}

void NextMatchPoll::open() {
  const HostedMap& present = parts_.match_host.hosted_map();
  match_number_ = parts_.match_host.match_number();
  if (!parts_.config.allows_vote("map")) return offer({});
  parts_.loader.post([this, number = match_number_, config = parts_.config, mode = present.mode,
                      source = present.entry.map,
                      catalog = parts_.match_host.rotation().catalog()] {
    return [this, number, maps = catalog->successors(config, source, mode, maps_in_poll)] {
      if (number == parts_.match_host.match_number()) offer(maps);
    };
  });
}

void NextMatchPoll::offer(const std::vector<OfferedMap>& maps) {
  const HostedMap& present = parts_.match_host.hosted_map();
  vote_.open = true;
  if (parts_.config.allows_vote("restart")) {
    vote_.options.push_back({present.terrain->map().title, true});
    entries_.push_back(present.entry);
  }
  for (const OfferedMap& map : maps) {
    vote_.options.push_back({map.name});
    entries_.push_back(map.entry);
  }
}

void NextMatchPoll::count() {
  MatchHost& match_host = parts_.match_host;
  const WorldState& state = match_host.state();
  std::vector<ClientInfo> clients = parts_.gateway.clients();
  std::erase_if(clients,
                [&](const ClientInfo& each) { return state.player(each.seat) == nullptr; });
  const auto watches = [&](const ClientInfo& each) { return state.players[each.seat].spectating; };
  // Nobody waits for a spectator, unless there are only spectators.
  const bool only_spectators = std::ranges::all_of(clients, watches);
  bool old_clients = false;
  vote_.ready = vote_.needed = 0;
  for (protocol::NextMatchOption& option : vote_.options) option.votes = 0;
  for (const ClientInfo& client : clients) {
    const protocol::NextMatchChoice choice = choices_[client.id];
    if (choice.option != protocol::no_option) ++vote_.options[choice.option].votes;
    if (watches(client) && !only_spectators) continue;
    if (client.version < protocol::spec_of(choice).since) {
      old_clients = true;
    } else {
      ++vote_.needed;
      vote_.ready += int(choice.ready);
    }
  }
  const auto best = std::ranges::max_element(vote_.options, {}, &protocol::NextMatchOption::votes);
  const bool has_votes = best != vote_.options.end() && best->votes > 0;
  vote_.leading = has_votes ? int(best - vote_.options.begin()) : protocol::no_option;
  match_host.choose_next(has_votes ? std::optional(entries_[vote_.leading]) : std::nullopt);
  const bool too_soon =
      old_clients && to_seconds(state.tick() - state.phase_began) < old_clients_seconds;
  if (vote_.needed > 0 && vote_.ready == vote_.needed && !too_soon) match_host.skip_results();
}

void NextMatchPoll::update(double now) {
  if (match_number_ != parts_.match_host.match_number()) {
    vote_ = last_sent_ = {};
    entries_.clear();
    choices_.clear();
    if (parts_.match_host.state().phase == Phase::results) open();
  }
  if (!vote_.open) return;
  count();
  if (vote_ == last_sent_ || now < next_send_at_) return;
  next_send_at_ = now + poll_send_seconds;
  last_sent_ = vote_;
  parts_.gateway.broadcast(vote_);
}

}  // namespace rb::server
