#include "engine/core/command_line.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <functional>
#include <map>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/version.h"

namespace rb {
namespace {

/// CLI11's own conversions take 010 as octal, -1 as a huge unsigned number and nan as in range.
template <class Whole>
std::optional<Whole> parse_whole(std::string_view text) {
  Whole value = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (fault != std::errc{} || end != text.data() + text.size()) return {};
  return value;
}

template <class Number>
void add_number(CLI::App& app, const std::string& name, Number& value, Number low, Number high,
                const std::string& help) {
  constexpr bool whole = std::is_integral_v<Number>;
  const auto take = [&value, name, low, high](const std::string& text) {
    std::optional<Number> number;
    if constexpr (whole) {
      number = parse_whole<Number>(text);
    } else {
      number = parse_number(text);
    }
    if (!number || *number < low || *number > high) {
      throw Error(fmt::format("{}: '{}' is not a {}number from {} to {}", name, text,
                              whole ? "whole " : "", low, high));
    }
    value = *number;
  };
  app.add_option_function<std::string>(name, take, help)
      ->type_name("N")
      ->default_str(value >= low && value <= high ? fmt::format("{}", value) : "");
}

}  // namespace

struct CommandLine::Shared {
  CLI::App root;
  std::map<const CLI::App*, std::function<int()>> actions;
};

CommandLine::CommandLine(const std::string& program, const std::string& summary)
    : shared_(std::make_shared<Shared>()), app_(&shared_->root) {
  app_->name(program)->description(summary)->require_subcommand(0, 1);
  app_->set_version_flag("--version", program + " " + version());
  app_->allow_windows_style_options(false);  // There too, a path may start with a slash.
}

CommandLine::CommandLine(std::shared_ptr<Shared> shared, CLI::App* app)
    : shared_(std::move(shared)), app_(app) {}

CommandLine CommandLine::subcommand(const std::string& name, const std::string& summary) {
  return {shared_, app_->add_subcommand(name, summary)->fallthrough()};
}

void CommandLine::argument(const std::string& name, std::string& value, const std::string& help) {
  app_->add_option(name, value, help)->required();
}

void CommandLine::arguments(const std::string& name, std::vector<std::string>& values,
                            const std::string& help) {
  app_->add_option(name, values, help)->required();
}

void CommandLine::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
}

void CommandLine::flag(const std::string& name, std::string& value, const std::string& help) {
  const auto take = [&value](const std::string& text) { value = text.empty() ? "true" : text; };
  app_->add_option_function<std::string>(name, take, help)->expected(0, 1)->type_name("[false]");
}

void CommandLine::option(const std::string& name, std::string& value, const std::string& help) {
  app_->add_option(name, value, help)->default_str(value);
}

void CommandLine::option(const std::string& name, std::vector<std::string>& values,
                         const std::string& help) {
  app_->add_option(name, values, help)->allow_extra_args(false);
}

void CommandLine::option(const std::string& name, std::uint64_t& value, const std::string& help) {
  add_number<std::uint64_t>(*app_, name, value, 0, UINT64_MAX, help);
}

void CommandLine::option(const std::string& name, int& value, int low, int high,
                         const std::string& help) {
  add_number(*app_, name, value, low, high, help);
}

void CommandLine::option(const std::string& name, double& value, double low, double high,
                         const std::string& help) {
  add_number(*app_, name, value, low, high, help);
}

void CommandLine::require(const std::string& name) { app_->get_option(name)->required(); }

bool CommandLine::given(const std::string& name) const { return app_->count(name) > 0; }

void CommandLine::action(std::function<int()> work) { shared_->actions[app_] = std::move(work); }

int CommandLine::run(int argc, const char* const* argv) {
  const std::string& program = app_->get_name();
  // An action may hold its own CommandLine, which would keep both alive for ever.
  const auto actions = std::exchange(shared_->actions, {});
  try {
    app_->parse(argc, argv);
    const std::vector<CLI::App*> named = app_->get_subcommands();
    const auto chosen = actions.find(named.empty() ? app_ : named.front());
    if (chosen == actions.end()) throw CLI::RequiredError("A subcommand");
    return chosen->second();
  } catch (const CLI::Success& request) {
    return app_->exit(request);
  } catch (const CLI::ParseError& fault) {
    fmt::print(stderr, "{}: {} (see {} --help)\n", program, clean_text(fault.what()), program);
  } catch (const std::runtime_error& fault) {
    fmt::print(stderr, "{}: {}\n", program, clean_text(fault.what()));
  }
  return exit_bad_input;
}

}  // namespace rb
