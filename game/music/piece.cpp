#include "game/music/piece.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "engine/core/text.h"
#include "game/music/instrument.h"

namespace rb::music {
namespace {

constexpr int most_bars = 1024;
constexpr auto key_names = std::to_array<std::string_view>(
    {"c", "c#", "d", "eb", "e", "f", "f#", "g", "ab", "a", "bb", "b"});
/// Each is the major scale, begun one note later than the last.
constexpr auto scale_names = std::to_array<std::string_view>(
    {"major", "dorian", "phrygian", "lydian", "mixolydian", "minor"});
constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11};
constexpr std::array<std::string_view, part_count> part_names{"bass", "harmony", "melody",
                                                              "kick", "snare",   "hat"};
/// The lowest that the bass and the harmony play a chord's root, and the melody its key note.
constexpr std::array lowest_roots{33, 52, 62};

int into_octave(int pitch, int lowest) { return lowest + ((pitch - lowest) % 12 + 12) % 12; }

/// Adds one section's notes to the end of a piece.
class SectionReader {
 public:
  SectionReader(const DataValue& sections, const DataValue& section, Piece& piece)
      : section_(section), piece_(piece) {
    section.allow_only(std::to_array<std::string_view>(
        {"like", "chords", "bass", "harmony", "melody", "kick", "snare", "hat"}));
    if (const auto like = section.find("like")) model_ = sections.at(like->text(64));
  }

  void read() {
    const std::optional<DataValue> chords = find("chords");
    if (!chords) section_.fail("a section needs chords");
    for (const DataValue& chord : chords->list()) chords_.push_back(int(chord.whole(1, 7)) - 1);
    if (chords_.empty() || piece_.steps / steps_per_bar + std::ssize(chords_) > most_bars) {
      chords->fail(fmt::format("a section needs a chord, and a piece at most {} bars", most_bars));
    }
    for (int part = 0; part < part_count; ++part) {
      const std::optional<DataValue> line = find(part_names[part]);
      if (!line || trimmed(line->exact_text()).empty()) continue;
      Part(part) == Part::melody ? read_melody(*line) : read_pattern(*line, Part(part));
    }
    piece_.steps += int(chords_.size()) * steps_per_bar;
  }

 private:
  std::optional<DataValue> find(std::string_view key) const {
    const std::optional<DataValue> own = section_.find(key);
    return own || !model_ ? own : model_->find(key);
  }

  /// Semitones above the key note, of a degree counted from 0.
  int interval(int degree) const { return piece_.scale.at(degree % 7) + 12 * (degree / 7); }

  /// The notes that a following "-" lengthens are those added since the last call.
  void begin_notes() { held_from_ = piece_.notes.size(); }
  void hold(int steps) {
    for (Note& note : std::span(piece_.notes).subspan(held_from_)) note.steps += steps;
  }

  void add_chord_note(int step, Part part, int above_root, float level) {
    const int chord = chords_[step / steps_per_bar];
    const int root = into_octave(piece_.key + interval(chord), lowest_roots.at(int(part)));
    const int pitch = root + interval(chord + above_root) - interval(chord);
    piece_.notes.push_back({piece_.steps + step, 1, part, pitch, level});
  }

  void read_pattern(const DataValue& line, Part part) {
    std::string pattern = line.exact_text();
    std::erase_if(pattern, [](char sign) { return sign == ' ' || sign == '|'; });
    const std::string_view allowed = is_drum(part) ? "xo." : "1358c-.";
    if (pattern.empty() || pattern.size() % steps_per_bar != 0 ||
        pattern.find_first_not_of(allowed) != std::string::npos) {
      line.fail(
          fmt::format("a pattern is whole bars of {} signs from \"{}\"", steps_per_bar, allowed));
    }
    begin_notes();
    for (int step = 0; step < int(chords_.size()) * steps_per_bar; ++step) {
      const char sign = pattern[std::size_t(step) % pattern.size()];
      if (sign == '-') {
        hold(1);
        continue;
      }
      begin_notes();
      if (sign == 'x' || sign == 'o') {
        piece_.notes.push_back({piece_.steps + step, 1, part, 0, sign == 'x' ? 1 : 0.45F});
      } else if (sign == 'c') {
        for (const int above_root : {0, 2, 4}) add_chord_note(step, part, above_root, 0.6F);
      } else if (sign != '.') {
        add_chord_note(step, part, sign - '1', 1);
      }
    }
  }

  void add_melody_note(const DataValue& line, int step, const std::string& word) {
    const std::string_view octave = std::string_view(word).substr(1);
    if (word[0] < '1' || word[0] > '7' || !(octave.empty() || octave == "'" || octave == ",")) {
      line.fail(fmt::format("'{}' is no note: write 1 to 7, with ' or , for another octave",
                            clean_text(word, 20)));
    }
    const int shift = octave.empty() ? 0 : octave == "'" ? 12 : -12;
    const int key_note = into_octave(piece_.key, lowest_roots[int(Part::melody)]);
    piece_.notes.push_back(
        {piece_.steps + step, 2, Part::melody, key_note + interval(word[0] - '1') + shift});
  }

  void read_melody(const DataValue& line) {
    const std::string text = line.exact_text();
    const std::vector<std::string_view> bars = split(text, '|');
    if (bars.size() != chords_.size()) {
      line.fail(
          fmt::format("the melody has {} bars, and the chords {}", bars.size(), chords_.size()));
    }
    begin_notes();
    int step = 0;
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
      std::istringstream words{std::string(bars[bar])};
      for (std::string word; words >> word; step += 2) {
        if (word == "-") {
          hold(2);
          continue;
        }
        begin_notes();
        if (word != ".") add_melody_note(line, step, word);
      }
      if (step != int(bar + 1) * steps_per_bar) {
        line.fail(fmt::format("bar {} of the melody does not have eight notes or rests", bar + 1));
      }
    }
  }

  DataValue section_;
  std::optional<DataValue> model_;
  Piece& piece_;
  std::vector<int> chords_;  ///< The degree of each bar's root, from 0.
  std::size_t held_from_ = 0;
};

Ambience read_ambience(const DataValue& table) {
  table.allow_only(std::to_array<std::string_view>({"wind", "wind_hertz", "hum", "calls_per_second",
                                                    "call_hertz", "call_glide", "call_seconds"}));
  Ambience ambience;
  table.read_number("wind", ambience.wind, 0, 1);
  table.read_number("wind_hertz", ambience.wind_hertz, 40, 4000);
  table.read_number("hum", ambience.hum, 0, 1);
  table.read_number("calls_per_second", ambience.calls_per_second, 0, 10);
  table.read_number("call_hertz", ambience.call_hertz, 40, 5000);
  table.read_number("call_glide", ambience.call_glide, 0.25F, 3);
  table.read_number("call_seconds", ambience.call_seconds, 0.01F, 3);
  return ambience;
}

}  // namespace

float hertz_of(float pitch) { return 440 * std::exp2((pitch - 69) / 12); }

Piece read_piece(const DataValue& file) {
  file.allow_only(std::to_array<std::string_view>(
      {"format", "tempo", "gain", "key", "scale", "instruments", "form", "sections", "ambience"}));
  Piece piece{.tempo = file.at("tempo").number(40, 240), .key = file.at("key").choice(key_names)};
  file.read_number("gain", piece.gain, 0, 2);
  const int first = file.at("scale").choice(scale_names);
  for (int degree = 0; degree < 7; ++degree) {
    piece.scale[degree] = (major_scale[(first + degree) % 7] - major_scale[first] + 12) % 12;
  }
  for (std::size_t part = 0; part < piece.instruments.size(); ++part) {
    piece.instruments[part] =
        file.at("instruments").at(part_names[part]).choice(instrument_names());
  }
  const DataValue sections = file.at("sections");
  for (const DataValue& name : file.at("form").list()) {
    SectionReader(sections, sections.at(name.text(64)), piece).read();
  }
  if (piece.steps == 0) file.at("form").fail("a piece needs a section");
  std::ranges::stable_sort(piece.notes, {}, &Note::step);
  if (const auto ambience = file.find("ambience")) piece.ambience = read_ambience(*ambience);
  return piece;
}

}  // namespace rb::music
