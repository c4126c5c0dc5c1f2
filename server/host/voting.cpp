#include "server/host/voting.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "server/host/config_keys.h"

namespace rb::server {
namespace {

std::string offered_names(const Config& config, MapCatalog& catalog) {
  std::vector<std::string> names;
  for (const OfferedMap& map : catalog.offered(config)) names.push_back(map.name);
  return fmt::format("{}", fmt::join(names, ", "));
}

/// It may read the map. Throws Error, with a message for the player who called the vote.
VoteProposal map_proposal(const Config& config, MapCatalog& catalog, const std::string& choice,
                          Mode present) {
  const auto [name, asked] = split_map_and_mode(choice);
  const std::optional<OfferedMap> offered = catalog.find_offered(config, name);
  if (!offered) throw Error("the maps are " + offered_names(config, catalog));
  MapSummary map;
  try {
    map = catalog.summary(offered->entry.map);
  } catch (const Error&) {
    throw Error("the server cannot read that map");  // The cause would show the server's paths.
  }
  const Mode usual = offered->entry.mode.value_or(map.suits(present) ? present : default_mode);
  const Mode mode = asked.value_or(usual);
  if (!map.suits(mode)) throw Error(*map.why_unplayable[int(mode)]);
  const bool hosts_choice =
      std::ranges::count(config.rotation, offered->entry) > 0 && mode == usual;
  if (mode != present && mode != config.mode && !hosts_choice && !config.allows_vote("mode"))
    throw Error("this server has no votes on the mode");
  return {fmt::format("Play {} on {}?", mode_title(mode), map.title),
          fmt::format("map {} {}", offered->name, mode_name(mode))};
}

}  // namespace

void Voting::tell(ClientId client, std::string text) {
  parts_.gateway.send(client, protocol::ChatLine{.text = std::move(text)});
}

std::string Voting::help() const {
  const std::vector<std::pair<std::string_view, std::string>> usages{
      {"map", " NAME [MODE]"},
      {"mode", " " + mode_list("|", "|")},
      {"skill", " 1-5|auto"},
      {"kick", " PLAYER"},
      {"next", ""},
      {"restart", ""},
      {"difficulty", " easy|normal|hard"},
      {"civilians", " NUMBER"},
      {"hunt", " 0-1"}};
  std::vector<std::string> allowed;
  for (const auto& [subject, usage] : usages) {
    if (parts_.config.allows_vote(subject))
      allowed.push_back(fmt::format("/vote {}{}", subject, usage));
  }
  if (allowed.empty()) return "This server has no votes.";
  return fmt::format("{}; then /yes or /no. /maps lists the maps.", fmt::join(allowed, ", "));
}

void Voting::command(const ClientInfo& client, const std::string& text) {
  auto [word, arguments] = first_word(text);
  if (word == "vote" && (keyword(arguments) == "yes" || keyword(arguments) == "no"))
    word = keyword(arguments);
  if (word == "yes" || word == "no") {
    parts_.vote.cast(client.id, word == "yes");
  } else if (word == "vote") {
    call_vote(client, arguments);
  } else if (word != "maps") {
    tell(client.id, help());
  } else {
    parts_.loader.post([this, id = client.id, config = parts_.config,
                        catalog = parts_.match_host.rotation().catalog()] {
      std::string names;
      try {
        names = offered_names(config, *catalog);
      } catch (const std::exception&) {
        names = "the server cannot read them";
      }
      return [this, id, names] { tell(id, "Maps: " + names); };
    });
  }
}

void Voting::call_vote(const ClientInfo& caller, const std::string& arguments) {
  const std::pair<std::string, std::string> words = first_word(arguments);
  const std::string& subject = words.first;
  if (!parts_.config.votes || std::ranges::count(vote_subjects, subject) == 0) {
    tell(caller.id, help());
  } else if (!parts_.config.allows_vote(subject)) {
    tell(caller.id, fmt::format("This server has no '{}' votes.", subject));
  } else if (const auto refusal = parts_.vote.why_refused(caller, now_)) {
    tell(caller.id, *refusal);
  } else if (subject == "map") {
    parts_.loader.post([this, id = caller.id, config = parts_.config, choice = words.second,
                        catalog = parts_.match_host.rotation().catalog(),
                        present = parts_.match_host.hosted_map().mode]() -> Worker::Completion {
      try {
        return [this, id, proposal = map_proposal(config, *catalog, choice, present)] {
          open(id, proposal);
        };
      } catch (const std::exception& error) {
        return [this, id, why = std::string(error.what())] { tell(id, "No vote: " + why); };
      }
    });
  } else {
    try {
      open(caller.id, proposal_of(caller, subject, words.second));
    } catch (const Error& error) {
      tell(caller.id, fmt::format("No vote: {}", error.what()));
    }
  }
}

VoteProposal Voting::proposal_of(const ClientInfo& caller, const std::string& subject,
                                 const std::string& choice) const {
  if (subject == "next") return {"Go to the next map?", "next"};
  if (subject == "restart") return {"Start the match again?", "restart"};
  if (subject == "mode") {
    const Mode mode = parse_mode(choice);
    if (const auto why = why_unplayable(parts_.match_host.hosted_map().terrain->map(), mode))
      throw Error(*why);
    return {fmt::format("Play {}?", mode_title(mode)), fmt::format("mode {}", mode_name(mode))};
  }
  if (subject != "kick") {
    const std::string value = config_key(subject).text(parts_.settings.with(subject, choice));
    return {fmt::format("Set the {} to {}?", subject == "skill" ? "bots' skill" : subject, value),
            fmt::format("{} {}", subject, value)};
  }
  const ClientInfo target = parts_.find_client(choice);
  if (target.id == caller.id) throw Error("you can simply leave");
  if (target.address.host == caller.address.host)
    throw Error("that player shares your address, so you would be kicked too");
  const std::string name = parts_.match_host.name_of(target);
  // It bans the address, so that neither leaving nor a second connection escapes it.
  return {fmt::format("Kick {}?", name),
          fmt::format("ban {} 5m The players voted to kick {}.",
                      net::host_text(target.address.host), name),
          target.address.host};
}

void Voting::open(ClientId caller, const VoteProposal& proposal) {
  // Much may have happened while a map was being read.
  const ClientInfo* client = parts_.gateway.client(caller);
  if (client == nullptr) return;
  if (const auto refusal = parts_.vote.why_refused(*client, now_)) {
    tell(caller, *refusal);
    return;
  }
  const std::string name = parts_.match_host.name_of(*client);
  parts_.vote.open(proposal, *client, name, parts_.gateway.clients(), now_);
  parts_.log.event(
      "vote", fmt::format("#{} calls a vote: {}", caller, proposal.question),
      {{"client", std::to_string(caller)}, {"name", name}, {"question", proposal.question}});
}

void Voting::count() {
  using enum Vote::Result;
  Vote& vote = parts_.vote;
  const Vote::Result result = vote.count(parts_.gateway.clients(), now_);
  const protocol::VoteStatus status = vote.status();
  last_sent_status_.seconds_left = status.seconds_left;
  if (std::exchange(last_sent_status_, status) != status) parts_.gateway.broadcast(status);
  if (result == undecided) return;
  const std::string ending = result == passed   ? "passed"
                             : result == vetoed ? "was vetoed"
                                                : "failed";
  const std::string& question = vote.proposal().question;
  parts_.match_host.announce(fmt::format("The vote {}: {}", ending, question));
  parts_.log.event("vote_result", fmt::format("the vote {}: {}", ending, question),
                   {{"question", question}, {"outcome", result == vetoed ? "vetoed" : ending}});
  if (result != passed) return;
  const bool kicks = vote.proposal().target.has_value();
  admin_.submit(vote.proposal().command, {Caller::Role::vote, "players", vote.in_favour()},
                [this, kicks](const Answer& answer) {
                  // A ban holds even when it could not be saved.
                  if (answer.failed && !kicks)
                    parts_.match_host.announce("It could not be carried out.");
                });
}

void Voting::expire_settings() {
  Voters present;
  for (const ClientInfo& client : parts_.gateway.clients()) present.insert(client.address.host);
  const std::vector<std::string_view> keys = parts_.settings.expire_votes(present);
  if (keys.empty()) return;
  parts_.apply_settings();
  parts_.log.info(fmt::format("back to the host's {}, since those who voted have left",
                              fmt::join(keys, " and ")));
}

void Voting::update(double now) {
  now_ = now;
  if (parts_.vote.status().open) count();
  if (parts_.settings.has_votes()) expire_settings();
}

}  // namespace rb::server
