#include "bots/brain/chat_parser.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "engine/core/text.h"

namespace rb::brain {
namespace {

using Words = std::span<const std::string>;

enum class Instruction : std::uint8_t { attack, defend, follow, dismiss };

/// In the order of Instruction. Where several phrases match, the longest wins.
constexpr auto instruction_phrases = std::to_array<std::string_view>(
    {"attack|atack|attak|attck|atk|att|offense|offence|push|rush|charge|get flag|take flag|"
     "grab flag|get their flag|take their flag|grab their flag|get enemy flag|go for flag",
     "defend|defned|defent|deffend|def|defense|defence|guard|protect|stay home|stay back|"
     "stay at base|stay in base|fall back|hold base|cover flag|cover base|cover our flag",
     "follow|folow|follw|followme|escort|cover me|guard me|protect me|defend me|help me|come here|"
     "come with me|come to me|stay with me|stick with me|on me|with me|regroup",
     "at ease|dismissed|as you were|never mind|nevermind|nvm|cancel|roam|carry on|"
     "do what you want|stop following|stop attacking|stop defending|stop guarding"});
constexpr std::string_view negations = "don|dont|not|never|stop|quit";
/// After one of these, as in "I'll defend" or "nice attack", a phrase is a remark and no order.
constexpr std::string_view remark_words =
    "i|im|ill|lemme|let me|he|she|they|theyre|their|nice|good|great|bad|under|that|what|why";
constexpr std::string_view addressing_words = "you|u|ya|someone|somebody|need|please|pls|plz";
constexpr std::string_view everyone_words = "all|everyone|everybody|team|bots|guys|rest|others";
constexpr std::string_view greeting_words = "hi|hello|hey|hiya|heya|yo|sup|howdy|morning|evening";
constexpr std::string_view filler_words = ",|and|hey|hi|yo|ok|okay|you|please|pls|now|go";
/// Stands in a list of words for punctuation that ends a clause.
constexpr std::string_view clause_end = ",";

/// The length of the UTF-8 space or punctuation mark that the text starts with, or 0.
std::size_t wide_punctuation_bytes(std::string_view text) {
  if (text.starts_with("\xC2")) return 2;
  for (const std::string_view block : {"\xE2\x80", "\xE3\x80", "\xEF\xBC", "\xEF\xB8"}) {
    if (text.starts_with(block)) return 3;
  }
  return text.starts_with("\xF0\x9F") ? 4 : 0;
}

std::vector<std::string> words_of(std::string_view original) {
  const std::string text = keyword(clean_text(original));
  std::vector<std::string> words(1);
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    const std::size_t wide = wide_punctuation_bytes(std::string_view(text).substr(at));
    at += std::max<std::size_t>(wide, 1);
    if (wide == 0 && ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                      (letter & 0x80) != 0)) {
      words.back() += letter;
      continue;
    }
    if (std::string_view(",.;!?").find(letter) != std::string_view::npos) {
      words.emplace_back(clause_end);
    }
    words.emplace_back();
  }
  std::erase_if(words, [](const std::string& word) { return word.empty() || word == "the"; });
  return words;
}

/// How many words the longest of the `|`-separated phrases takes from the front; 0 for none.
std::size_t match_phrase(Words words, std::string_view phrases) {
  std::size_t longest = 0;
  for (const std::string_view phrase : split(phrases, '|')) {
    const std::vector<std::string_view> parts = split(phrase, ' ');
    if (parts.size() <= words.size() && std::ranges::equal(parts, words.first(parts.size()))) {
      longest = std::max(longest, parts.size());
    }
  }
  return longest;
}

/// A name as phrases: with its spaces, and without them.
std::string name_phrases(std::string_view name) {
  std::string spaced;
  std::string joined;
  for (const std::string& word : words_of(name)) {
    if (word == clause_end) continue;
    spaced += (spaced.empty() ? "" : " ") + word;
    joined += word;
  }
  return spaced + '|' + joined;
}

struct PhraseMatch {
  std::size_t index = 0;
  std::size_t words = 0;
};

template <class Phrases>
PhraseMatch longest_match(Words words, const Phrases& all) {
  PhraseMatch best;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::size_t taken = match_phrase(words, all[index]);
    if (taken > best.words) best = {index, taken};
  }
  return best;
}

struct Clause {
  std::vector<std::size_t> addressees;
  bool everyone = false;
  bool names_first = false;  ///< As in "Heron attack", and not "attack Heron".
  bool only_names = true;    ///< As in the first clause of "hey Heron, attack".
  bool negated = false;
  bool remark = false;
  std::optional<Instruction> instruction;

  bool addressed() const { return everyone || !addressees.empty(); }
};

/// Reads one word that is not a name, or one phrase, and returns how many words that took.
std::size_t read_phrase(Words words, Clause& clause) {
  const PhraseMatch phrase = longest_match(words, instruction_phrases);
  if (phrase.words == 0) {
    clause.only_names &= match_phrase(words, filler_words) > 0;
    clause.negated |= match_phrase(words, negations) > 0;
    clause.remark |= match_phrase(words, remark_words) > 0;
    clause.remark &= match_phrase(words, addressing_words) == 0;
    return 1;
  }
  const bool denied = std::exchange(clause.negated, false);
  // "Don't attack" drops the present order, and "don't attack defend" gives another.
  if (!clause.remark && clause.instruction.value_or(Instruction::dismiss) == Instruction::dismiss) {
    clause.instruction = denied ? Instruction::dismiss : Instruction(phrase.index);
    clause.names_first = clause.addressed();
  }
  return phrase.words;
}

std::vector<Clause> read_clauses(Words words, std::span<const ChatListener> listeners,
                                 std::vector<ChatMeaning>& meanings) {
  std::vector<std::string> names(listeners.size());
  std::ranges::transform(listeners, names.begin(), name_phrases, &ChatListener::name);
  std::vector<Clause> clauses(1);
  while (!words.empty()) {
    const PhraseMatch name = longest_match(words, names);
    const bool everyone = match_phrase(words, everyone_words) > 0;
    // A player may be called "Attack", which must not spoil the word for everybody.
    const bool is_name = name.words > longest_match(words, instruction_phrases).words;
    if (words.front() == clause_end || ((is_name || everyone) && clauses.back().names_first)) {
      clauses.emplace_back();
    }
    Clause& clause = clauses.back();
    if (is_name) {
      meanings[name.index].named = true;
      // An enemy that is named after the instruction is its target, as in "attack Moth".
      if (listeners[name.index].team_mate || !clause.instruction)
        clause.addressees.push_back(name.index);
    }
    clause.everyone |= everyone;
    if (is_name || everyone) clause.remark = false;
    words = words.subspan(is_name ? name.words : read_phrase(words, clause));
  }
  return clauses;
}

/// Moves the names that make a clause by themselves to the next instruction, or else to the last.
std::vector<Clause> instructions_of(const std::vector<Clause>& clauses) {
  std::vector<Clause> instructions;
  std::vector<std::size_t> waiting;
  for (const Clause& clause : clauses) {
    if (!clause.instruction && !clause.only_names) continue;
    waiting.insert(waiting.end(), clause.addressees.begin(), clause.addressees.end());
    if (!clause.instruction) continue;
    instructions.push_back(clause);
    instructions.back().addressees = std::exchange(waiting, {});
  }
  if (!instructions.empty() && !instructions.back().addressed()) {
    instructions.back().addressees = waiting;
  }
  for (std::size_t i = 1; i < instructions.size(); ++i) {
    if (!instructions[i].addressed()) instructions[i].addressees = instructions[i - 1].addressees;
  }
  return instructions;
}

void instruct(ChatMeaning& meaning, Instruction instruction) {
  if (instruction != Instruction::dismiss) meaning.order = TeamOrder::Kind(instruction);
  meaning.dismissed = !meaning.order;
}

}  // namespace

std::vector<ChatMeaning> parse_chat(std::string_view text,
                                    std::span<const ChatListener> listeners) {
  const std::vector<std::string> words = words_of(text);
  const bool greeting = std::ranges::any_of(
      words, [](const std::string& word) { return match_phrase({&word, 1}, greeting_words) > 0; });
  std::vector<ChatMeaning> meanings(listeners.size(), {.greeting = greeting});
  const std::vector<Clause> instructions =
      instructions_of(read_clauses(words, listeners, meanings));
  // Orders to all come first, so that an order by name replaces them.
  for (const Clause& clause : instructions) {
    for (std::size_t i = 0; i < listeners.size() && clause.addressees.empty(); ++i) {
      if (listeners[i].team_mate) instruct(meanings[i], *clause.instruction);
    }
  }
  for (const Clause& clause : instructions) {
    for (const std::size_t i : clause.addressees) {
      if (listeners[i].team_mate) instruct(meanings[i], *clause.instruction);
    }
  }
  return meanings;
}

}  // namespace rb::brain
