#include "game/progress/profile.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"
#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"

namespace rb::progress {
namespace {

constexpr int profile_format = 1;
constexpr std::array<std::string_view, 5> medal_words{"none", "bronze", "silver", "gold", "ace"};

std::uint64_t read_hash(const DataValue& value) {
  const std::string digits = value.text(100);
  const char* end = digits.data() + digits.size();
  std::uint64_t hash = 0;
  if (digits.size() != 16 || std::from_chars(digits.data(), end, hash, 16).ptr != end)
    value.fail("'map' must be a map's hash: sixteen hexadecimal digits");
  return hash;
}

/// Takes every value that makes sense, and adds a problem for each of the rest.
class ProfileReader {
 public:
  explicit ProfileReader(ReadProfile& result) : result_(result), profile_(result.profile) {}

  void read(const DataValue& top) {
    attempt([&] { top.at("format").whole(profile_format, profile_format); });
    attempt([&] { profile_.training_offered = top.at("training_offered").truth(); });
    attempt([&] {
      if (const auto level = top.find("auto_level")) profile_.auto_level = level->number(1, 5);
    });
    attempt([&] {
      for (const DataValue& id : top.at("rungs_won").list())
        attempt([&] { profile_.add({.rungs_won = {keyword(id.text(max_rung_id_bytes))}}); });
    });
    attempt([&] {
      if (!top.find("course")) return;
      for (const DataValue& course : top.at("course").list()) attempt([&] { read_course(course); });
    });
    attempt([&] { read_career(top.at("career")); });
    attempt([&] {
      top.allow_only(std::array<std::string_view, 6>{"format", "training_offered", "auto_level",
                                                     "rungs_won", "course", "career"});
    });
  }

 private:
  void attempt(const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      result_.problems.emplace_back(error.what());
    }
  }

  void read_course(const DataValue& table) {
    const CourseRecord record{clean_text(table.at("title").exact_text(), max_course_title_bytes),
                              int(table.at("ticks").whole(1, INT_MAX)),
                              Medal(table.at("medal").choice(medal_words))};
    profile_.add({.courses = {{read_hash(table.at("map")), record}}});
    table.allow_only(std::array<std::string_view, 4>{"map", "title", "ticks", "medal"});
  }

  void read_career(const DataValue& table) {
    std::vector<std::string_view> keys;
    for (const CareerField& field : career_fields) {
      keys.push_back(field.key);
      attempt(
          [&] { profile_.career.*field.figure = table.at(field.key).whole(0, max_career_figure); });
    }
    table.allow_only(keys);
  }

  ReadProfile& result_;
  Profile& profile_;
};

bool is_newer_format(const DataValue& top) {
  try {
    return top.at("format").whole(0, INT64_MAX) > profile_format;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void Profile::add(const Profile& gain) {
  training_offered |= gain.training_offered;
  if (gain.auto_level) auto_level = std::clamp(*gain.auto_level, 1.0F, 5.0F);
  for (const std::string& id : gain.rungs_won) {
    if (rungs_won.size() < max_profile_entries) rungs_won.insert(id);
  }
  for (const auto& [hash, record] : gain.courses) {
    if (courses.size() >= max_profile_entries && !courses.contains(hash)) continue;
    CourseRecord& best = courses.try_emplace(hash, record).first->second;
    best = {clean_text(record.title, max_course_title_bytes), std::min(best.ticks, record.ticks),
            std::max(best.medal, record.medal)};
  }
  career.add(gain.career);
}

std::string format_profile(const Profile& profile) {
  DataWriter file;
  file.whole("format", profile_format);
  file.truth("training_offered", profile.training_offered);
  if (profile.auto_level) file.number("auto_level", *profile.auto_level);
  file.texts("rungs_won", std::vector(profile.rungs_won.begin(), profile.rungs_won.end()));
  for (const auto& [hash, record] : profile.courses) {
    file.table_in_list("course");
    file.text("map", hash_text(hash));
    file.text("title", record.title);
    file.whole("ticks", record.ticks);
    file.text("medal", medal_words[int(record.medal)]);
  }
  // These keys are required and come last, so that a file that was cut short is noticed.
  file.table("career");
  for (const CareerField& field : career_fields)
    file.whole(field.key, profile.career.*field.figure);
  return file.content();
}

ReadProfile parse_profile(std::string_view content, const std::string& file_name) {
  std::optional<DataValue> top;
  try {
    top = DataValue::parse(content, file_name);
  } catch (const Error& fault) {
    return {.problems = {fault.what()}};
  }
  if (is_newer_format(*top)) {
    return {.problems = {file_name + ":1: it was written by a newer release of Ropeburn"},
            .too_new = true};
  }
  ReadProfile result;
  ProfileReader(result).read(*top);
  return result;
}

}  // namespace rb::progress
