#include "engine/net/web_server.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <list>
#include <sstream>

#include "engine/core/error.h"
#include "engine/core/open_file.h"
#include "engine/core/text.h"
#include "engine/net/desktop/beast_sockets.h"
#include "engine/net/desktop/socket_setup.h"
#include "engine/net/site.h"

namespace rb::net {
namespace {

constexpr std::string_view no_site_text =
    "This Ropeburn server was installed without the game for browsers.\n"
    "You can still join it: paste this link into Join in the installed game.\n";

std::string_view text_of(beast::string_view text) { return {text.data(), text.size()}; }

auto duration_of(double seconds) { return std::chrono::milliseconds(std::int64_t(seconds * 1000)); }

/// Changes when the file does, so that a browser can keep what it has.
std::string version_tag(const Path& file, std::int64_t size) {
  std::error_code ignored;
  return fmt::format("\"{:x}-{:x}\"", size,
                     std::uint64_t(last_write_time(file, ignored).time_since_epoch().count()));
}

/// What every connection of a server shares.
struct WebServer {
  BeastSockets& sockets;
  WebOptions options;
  Site site;
};

/// A connection, until it closes or becomes a WebSocket.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(std::shared_ptr<const WebServer> server, tcp::socket socket, Address from)
      : server_(std::move(server)), stream_(std::move(socket)), from_(from) {}

  Host host() const { return from_.host; }
  void close() { stream_.close(); }

  void read_request() {
    parser_.emplace();
    parser_->header_limit(web_limits::request_bytes);
    parser_->body_limit(0);
    stream_.expires_after(duration_of(server_->options.request_seconds));
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](beast::error_code fault, std::size_t /*bytes*/) {
                       self->answer(fault);
                     });
  }

 private:
  void answer(beast::error_code fault) {
    if (fault == beast::error::timeout || fault == http::error::end_of_stream) return;
    const Request& request = parser_->get();
    const std::string_view target = text_of(request.target());
    keep_alive_ =
        !fault && request.keep_alive() && ++requests_ < web_limits::requests_per_connection;
    stream_.expires_after(duration_of(web_limits::download_seconds));
    if (fault == http::error::header_limit || fault == http::error::buffer_overflow) {
      refuse(http::status::request_header_fields_too_large, "The request is too large.\n");
    } else if (fault) {
      refuse(http::status::bad_request, "The request is malformed, or has a body.\n");
    } else if (request.method() != http::verb::get && request.method() != http::verb::head) {
      refuse(http::status::method_not_allowed, "Only GET and HEAD are answered.\n");
    } else if (beast::websocket::is_upgrade(request) &&
               target.ends_with(fmt::format("/{}", websocket_name))) {
      server_->sockets.accept(std::move(stream_), request, client_address(request));
    } else if (!server_->site.has_page()) {
      refuse(http::status::not_found, no_site_text);
    } else {
      send_file(server_->site.find(target));
    }
  }

  Address client_address(const Request& request) const {
    std::string hops;
    for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field)
      hops += fmt::format(",{}", text_of(field->value()));
    return {client_host(from_.host, hops, server_->options.is_proxy), from_.port};
  }

  void send_file(const Path* path) {
    if (path != nullptr) file_.emplace(*path, OpenFile::Access::read);
    const std::optional<std::int64_t> size = path != nullptr ? file_->size() : std::nullopt;
    if (!size) return refuse(http::status::not_found, "There is no such file.\n");
    const std::string tag = version_tag(*path, *size);
    const bool unchanged = text_of(parser_->get()[http::field::if_none_match]).ends_with(tag);
    set_head(unchanged ? http::status::not_modified : http::status::ok, content_type_of(*path),
             *size, tag);
    unread_ = unchanged || parser_->get().method() == http::verb::head ? 0 : *size;
    write_block();
  }

  void refuse(http::status status, std::string_view why) {
    set_head(status, "text/plain; charset=utf-8", std::ssize(why), "");
    if (parser_->get().method() != http::verb::head) block_ += why;
    write_block();
  }

  void set_head(http::status status, std::string_view type, std::int64_t size,
                const std::string& tag) {
    http::response<http::empty_body> head(status, 11);
    head.set(http::field::content_type, std::string(type));
    head.set(http::field::cache_control, "no-cache");
    head.set("X-Content-Type-Options", "nosniff");
    head.set(std::string(game_port_header), std::to_string(server_->options.game_port));
    if (!tag.empty()) head.set(http::field::etag, tag);
    head.content_length(std::uint64_t(size));
    head.keep_alive(keep_alive_);
    block_ = (std::ostringstream() << head.base()).str();
  }

  void write_block() {
    asio::async_write(stream_, asio::buffer(block_),
                      [self = shared_from_this()](beast::error_code fault, std::size_t /*bytes*/) {
                        if (!fault) self->continue_answer();
                      });
  }

  void continue_answer() {
    constexpr std::int64_t block_bytes = 32'768;
    if (unread_ == 0) {
      file_.reset();
      if (keep_alive_) read_request();
      return;
    }
    block_.resize(std::size_t(std::min(unread_, block_bytes)));
    block_.resize(file_->read_some(block_).value_or(0));
    unread_ -= std::ssize(block_);
    if (!block_.empty()) write_block();
  }

  std::shared_ptr<const WebServer> server_;
  beast::tcp_stream stream_;
  Address from_;
  beast::flat_buffer buffer_{2 * web_limits::request_bytes};
  std::optional<http::request_parser<http::empty_body>> parser_;
  int requests_ = 0;
  bool keep_alive_ = false;
  std::optional<OpenFile> file_;
  std::int64_t unread_ = 0;  ///< Of the file.
  std::string block_;        ///< Being written.
};

class Listener : public std::enable_shared_from_this<Listener> {
 public:
  /// Throws boost::system::system_error.
  Listener(std::shared_ptr<const WebServer> server, const tcp::endpoint& endpoint)
      : server_(std::move(server)),
        acceptor_(server_->sockets.io(), endpoint.protocol()),
        pause_(server_->sockets.io()) {
    prepare_listening_socket(int(acceptor_.native_handle()));
    if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(true));
    acceptor_.bind(endpoint);
    acceptor_.listen();
  }

  tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

  void accept_next() {
    acceptor_.async_accept(
        [self = shared_from_this()](beast::error_code fault, tcp::socket socket) {
          if (!fault) return self->take(std::move(socket));
          // The process may have run out of descriptors for now.
          self->pause_.expires_after(std::chrono::milliseconds(50));
          self->pause_.async_wait([self](beast::error_code /*fault*/) { self->accept_next(); });
        });
  }

 private:
  void take(tcp::socket socket) {
    beast::error_code gone;
    const Address from = from_asio(socket.remote_endpoint(gone));
    if (!gone) {
      make_room();
      const auto connection = std::make_shared<HttpConnection>(server_, std::move(socket), from);
      connections_.push_back(connection);
      connection->read_request();
    }
    accept_next();
  }

  void make_room() {
    connections_.remove_if([](const auto& connection) { return connection.expired(); });
    if (connections_.size() < web_limits::connections) return;
    std::map<Host, int> counts;
    for (const auto& connection : connections_) ++counts[connection.lock()->host()];
    const auto oldest = std::ranges::max_element(connections_, {}, [&](const auto& connection) {
      return counts[connection.lock()->host()];
    });
    oldest->lock()->close();
    connections_.erase(oldest);
  }

  std::shared_ptr<const WebServer> server_;
  tcp::acceptor acceptor_;
  asio::steady_timer pause_;
  std::list<std::weak_ptr<HttpConnection>> connections_;  ///< The oldest first.
};

tcp::endpoint listen_at(const std::shared_ptr<const WebServer>& server,
                        const tcp::endpoint& endpoint) {
  const auto listener = std::make_shared<Listener>(server, endpoint);
  listener->accept_next();
  return listener->endpoint();
}

}  // namespace

std::unique_ptr<Transport> listen_web(const WebOptions& options) {
  auto sockets = std::make_unique<BeastSockets>();
  beast::error_code is_name;
  tcp::endpoint wanted(asio::ip::make_address(options.bind, is_name), options.port);
  if (is_name) wanted = to_asio(resolve({options.bind, options.port}));
  const auto server =
      std::make_shared<const WebServer>(WebServer{*sockets, options, Site(options.site)});
  std::optional<tcp::endpoint> first;
  try {
    first = listen_at(server, wanted);
    if (first->address() == asio::ip::address_v4::any())
      listen_at(server, {asio::ip::address_v6::any(), first->port()});
    if (first->address() == asio::ip::address_v4::loopback())
      listen_at(server, {asio::ip::address_v6::loopback(), first->port()});
  } catch (const boost::system::system_error& error) {
    const bool in_use = error.code() == asio::error::address_in_use;
    // A machine need not have IPv6.
    if (!first || (in_use && wanted.port() != 0)) {
      throw Error(fmt::format("cannot serve the web on {}:{}: {}", clean_text(server->options.bind),
                              wanted.port(),
                              in_use ? "the port is in use" : error.code().message()));
    }
  }
  sockets->start(from_asio(*first));
  return over_websockets(std::move(sockets));
}

}  // namespace rb::net
