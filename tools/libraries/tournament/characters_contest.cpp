// Whether the characters can be told apart by how they play, and whether each holds its own.
#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "tools/libraries/tournament/classifier.h"
#include "tools/libraries/tournament/match_maker.h"
#include "tools/libraries/tournament/play_style.h"
#include "tools/libraries/tournament/ratio.h"

namespace rb::tool {
namespace {

/// One deathmatch with each character in it once. Both lists are in the order of the characters.
struct CharacterMatch {
  const CrawledMap* crawled = nullptr;
  std::vector<PlayStyle> styles;
  std::vector<int> frags;
};

/// Each match lasts half as long again as the tournament's others: three minutes by default.
std::vector<CharacterMatch> play_character_matches(const Tournament& tournament,
                                                   MatchMaker& maker) {
  const int count = int(maker.characters().size());
  // One match is needed to train on and another to test.
  const int rounds = std::max(tournament.rounds, tournament.maps.size() == 1 ? 2 : 1);
  std::vector<CharacterMatch> matches;
  for (const CrawledMap& crawled : tournament.maps) {
    for (int round = 0; round < rounds; ++round) {
      // The characters change seats from one match to the next.
      MatchSetup setup = maker.melee(count, tournament.skill);
      const int shift = int(matches.size()) % count;
      std::rotate(setup.bots.begin(), setup.bots.end() - shift, setup.bots.end());
      server::Match match = start_match(crawled, setup, tournament.roster);
      const MatchTrace trace = play_traced(match, setup.ticks * 3 / 2);
      const std::vector<int> frags = count_frags(trace);
      CharacterMatch& played = matches.emplace_back(CharacterMatch{&crawled});
      for (int character = 0; character < count; ++character) {
        played.styles.emplace_back(trace, (character + shift) % count);
        played.frags.push_back(frags[(character + shift) % count]);
      }
    }
  }
  return matches;
}

DetailTable feature_means(std::span<const CharacterMatch> matches,
                          const std::vector<std::string>& ids) {
  DetailTable table{"Mean of each feature", ids};
  for (const std::string_view name : style_feature_names) {
    table.rows.push_back({std::string(name), std::vector<double>(ids.size())});
  }
  for (const CharacterMatch& match : matches) {
    for (std::size_t character = 0; character < ids.size(); ++character) {
      const std::vector<double> means = match.styles[character].means();
      for (std::size_t feature = 0; feature < means.size(); ++feature) {
        table.rows[feature].values[character] += means[feature] / double(matches.size());
      }
    }
  }
  return table;
}

/// Each match's players are named by a classifier that was trained on all the other matches.
Measurement naming(std::span<const CharacterMatch> matches, const std::vector<std::string>& ids) {
  const int count = int(ids.size());
  DetailTable confusion{"How often each row was named as each column", ids};
  for (const std::string& id : ids) confusion.rows.push_back({id, std::vector<double>(count)});
  Ratio correct;
  for (const CharacterMatch& tested : matches) {
    std::vector<LabelledSample> training;
    for (const CharacterMatch& match : matches) {
      if (&match == &tested) continue;
      for (int i = 0; i < count; ++i) training.push_back({i, match.styles[i].means()});
    }
    const Classifier classifier(training);
    for (int i = 0; i < count; ++i) {
      const int named = classifier.classify(tested.styles[i].means());
      ++confusion.rows[i].values[named];
      correct.add(*tested.crawled, int(named == i), 1);
    }
  }
  Measurement measurement = correct.percent("Characters named correctly from their play", "guesses",
                                            Measurement::Bound::at_least, 80);
  measurement.details = {std::move(confusion), feature_means(matches, ids)};
  return measurement;
}

Measurement frag_share(std::span<const CharacterMatch> matches, const std::string& id,
                       std::size_t character) {
  Ratio share;
  for (const CharacterMatch& match : matches) {
    const double all = std::accumulate(match.frags.begin(), match.frags.end(), 0);
    share.add(*match.crawled, match.frags[character], all / double(match.frags.size()));
  }
  return share.percent(fmt::format("Frags of the {}, against an even share", id), "frags",
                       Measurement::Bound::at_least, 50);
}

}  // namespace

Measurements characters_contest(const Tournament& tournament) {
  MatchMaker maker(tournament);
  const std::vector<std::string>& ids = maker.characters();
  if (ids.size() < 2 || ids.size() > max_seats) return {};
  const std::vector<CharacterMatch> matches = play_character_matches(tournament, maker);
  const auto samples_of = [&](std::string_view id, StyleFeature feature) {
    const auto found = std::ranges::find(ids, id);
    Ratio ratio;
    if (found == ids.end()) return ratio;
    for (const CharacterMatch& match : matches) {
      ratio.add(*match.crawled, match.styles[found - ids.begin()].samples(feature));
    }
    return ratio;
  };
  Measurements measurements{naming(matches, ids)};
  const auto compare = [&](std::string_view one, std::string_view other, StyleFeature feature,
                           std::string name, std::string_view counted, double target) {
    const Ratio larger = samples_of(one, feature);
    const Ratio smaller = samples_of(other, feature);
    if (larger.empty() || smaller.empty()) return;
    measurements.push_back(larger.times(smaller, std::move(name), counted, target));
  };
  compare("sniper", "chaser", StyleFeature::firing_range,
          "The sniper's firing range against the chaser's", "shots", 1.5);
  compare("daredevil", "careful", StyleFeature::on_rope,
          "The daredevil's rope time against the careful bot's", "ticks", 2);
  for (std::size_t i = 0; i < ids.size(); ++i) {
    measurements.push_back(frag_share(matches, ids[i], i));
  }
  return measurements;
}

}  // namespace rb::tool
