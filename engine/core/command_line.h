// Flags, subcommands and exit statuses, the same for every program. CLI11 does the parsing.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace rb {

inline constexpr int exit_done = 0;
inline constexpr int exit_negative = 1;  ///< Not reached, differs, could not connect.
inline constexpr int exit_bad_input = 2;

/// A program or one of its subcommands. The variables given to it must outlive `run`; each keeps
/// its value, which `--help` shows as the default, when its flag is absent.
class CommandLine {
 public:
  CommandLine(const std::string& program, const std::string& summary);

  CommandLine subcommand(const std::string& name, const std::string& summary);
  /// A required positional argument.
  void argument(const std::string& name, std::string& value, const std::string& help);
  /// One or more, after the others.
  void arguments(const std::string& name, std::vector<std::string>& values,
                 const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);
  void option(const std::string& name, std::string& value, const std::string& help);
  /// A flag that may also take a value: `--name` alone gives "true".
  void flag(const std::string& name, std::string& value, const std::string& help);
  /// May be given many times, one value each.
  void option(const std::string& name, std::vector<std::string>& values, const std::string& help);
  void option(const std::string& name, std::uint64_t& value, const std::string& help);
  void option(const std::string& name, int& value, int low, int high, const std::string& help);
  void option(const std::string& name, double& value, double low, double high,
              const std::string& help);
  /// Makes an option that was added before compulsory.
  void require(const std::string& name);
  /// Whether the user gave the option; for use inside the action.
  bool given(const std::string& name) const;

  /// What to do once the flags are read. It returns the exit status.
  void action(std::function<int()> work);
  /// Parses and acts. Bad usage, or an Error from the action, is one line on stderr and status 2.
  int run(int argc, const char* const* argv);

 private:
  struct Shared;
  CommandLine(std::shared_ptr<Shared> shared, CLI::App* app);

  std::shared_ptr<Shared> shared_;
  CLI::App* app_;
};

}  // namespace rb
