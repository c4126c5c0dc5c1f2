// ropeburn-tool admin: one command to a running server.
#include <fmt/ranges.h>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/core/system.h"
#include "engine/core/text.h"
#include "engine/net/transport.h"
#include "game/client/admin_call.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct AdminFlags {
  std::string server;
  std::vector<std::string> words;
  std::string password_file;
};

std::string admin_password(const AdminFlags& flags) {
  if (!flags.password_file.empty()) {
    const std::string content = decode_text(read_file(flags.password_file, 4096));
    return content.substr(0, content.find_first_of("\r\n"));
  }
  if (const char* password = std::getenv("ROPEBURN_ADMIN_PASSWORD")) return password;
  if (const std::optional<std::string> typed = ask_password("Admin password: ")) return *typed;
  throw Error("give the password in ROPEBURN_ADMIN_PASSWORD, or with --password-file");
}

int run_admin(const AdminFlags& flags, const Output& output) {
  using Outcome = client::AdminCall::Outcome;
  client::AdminCall call(flags.server, admin_password(flags),
                         fmt::format("{}", fmt::join(flags.words, " ")));
  std::optional<client::AdminCall::Answer> answer;
  while (!(answer = call.update(net::steady_seconds()))) net::wait_readable({}, 0.005);
  const bool done = answer->outcome == Outcome::done;
  if (output.json) print_json({{"done", done}, {"answer", answer->text}});
  if (!done) {
    fmt::print(stderr, "ropeburn-tool: {}: {}\n", clean_text(flags.server), answer->text);
    return answer->outcome == Outcome::failed ? exit_bad_input : exit_negative;
  }
  if (!output.json) fmt::print("{}\n", answer->text);
  return exit_done;
}

}  // namespace

void add_admin(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<AdminFlags>();
  CommandLine command =
      program.subcommand("admin", "Send one command to a server; 'help' lists them");
  command.argument("SERVER", flags->server, "HOST or HOST:PORT");
  command.arguments("COMMAND", flags->words, "Such as: ban 3 2h spamming");
  command.option("--password-file", flags->password_file,
                 "Holds the password; otherwise ROPEBURN_ADMIN_PASSWORD does, or it is asked for");
  command.action([flags, &output] { return run_admin(*flags, output); });
}

}  // namespace rb::tool
