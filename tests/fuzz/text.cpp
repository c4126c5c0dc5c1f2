// What people and their programs write as text.
#include "bots/brain/roster.h"
#include "engine/net/endpoint.h"
#include "game/movement/inputs_file.h"
#include "game/progress/profile.h"
#include "server/agent/agent_protocol.h"
#include "server/host/bans.h"
#include "server/host/config.h"
#include "tests/fuzz/feeding.h"
#include "tests/fuzz/parsers.h"

namespace rb::fuzz {

Parser inputs_file() {
  return {{"30 right+jump 45\r\n2 - 180.5 # wait\n1 weapon3+fire -90\n"}, [](ByteSpan bytes) {
            const std::vector<Input> inputs = parse_inputs(as_text(bytes));
            require(inputs.size() > 1000 || parse_inputs(format_inputs(inputs)) == inputs,
                    "inputs are read back as they were written");
          }};
}

Parser agent_answer() {
  return {{"right+fire 45", "- 0", "weapon2+hook -170.5\r", "jump"}, [](ByteSpan bytes) {
            const Input input = server::parse_answer(as_text(bytes), {});
            require(input.aim.tenths < Aim::steps, "an aim is within one turn");
          }};
}

Parser pasted_link() {
  return {{"example.org:27860", "ropeburn://192.0.2.7:1/", " <https://[2001:db8::1]:8/play/#x> ",
           "http://example.org/a/index.html?name=A&connect=wss%3A%2F%2Fexample.org%2Fsocket"},
          [](ByteSpan bytes) {
            const net::Endpoint server = net::parse_server(as_text(bytes), 1);
            require(!server.host.empty() && server.folder.ends_with('/'), "a link names a server");
            require((server.host + server.folder).find_first_of("\r\n ") == std::string::npos,
                    "a link cannot add to a request");
          }};
}

Parser config() {
  return {{"0name = 'a'\nfill = 8\ntime_limit = '5m'\nreserved_for = ['192.0.2.0/24']\n"
           "web_proxies = ['::1']\nrotation = ['tower', { map = 'skyway', mode = 'ctf' }]\n",
           "1names = ['A']\ncolour = '#c04040'\napproach = 'chase'\n[fight]\nrange = 4\n"
           "[moves]\npresses = ['jump']\n[weapons]\nshotgun = 1.3\n[chat]\nfrag = ['{name}']\n",
           '2' + shipped("assets/bots/utility/curves.toml"),
           "3[[ban]]\naddress = '192.0.2.7'\nuntil = 5\nname = 'a'\n"},
          [](ByteSpan bytes) {
            if (bytes.empty()) return;
            const Path path = as_file(as_text(bytes.subspan(1)));
            if (bytes[0] % 4 == 0) server::read_config(path);
            if (bytes[0] % 4 == 1) brain::read_character(path);
            if (bytes[0] % 4 == 2) brain::read_curves(path);
            if (bytes[0] % 4 == 3) server::Bans(path, server::Log([](auto, auto&) {})).current(1);
          }};
}

Parser profile() {
  const progress::Profile sample{.training_offered = true,
                                 .auto_level = 2.5F,
                                 .rungs_won = {"first"},
                                 .courses = {{7, {"A course", 600, Medal::gold}}}};
  return {{progress::format_profile(sample)}, [](ByteSpan bytes) {
            const progress::Profile read = progress::parse_profile(as_text(bytes), "").profile;
            if (read == progress::Profile{}) return;
            require(progress::parse_profile(progress::format_profile(read), "").problems.empty(),
                    "what was read of a damaged profile is saved as a sound one");
          }};
}

}  // namespace rb::fuzz
