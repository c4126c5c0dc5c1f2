#include "tests/support/raw_connection.h"

#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "tests/support/process.h"

namespace rb::test {

RawConnection::RawConnection(std::uint16_t port, const char* host) {
  const addrinfo wanted{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(host, std::to_string(port).c_str(), &wanted, &found) != 0) return;
  socket_ = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const timeval patience{time_t(patience_seconds), 0};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  // libFuzzer's timer interrupts calls.
  open_ = TEMP_FAILURE_RETRY(connect(socket_, found->ai_addr, found->ai_addrlen)) == 0;
  freeaddrinfo(found);
}

RawConnection::~RawConnection() { close(socket_); }

void RawConnection::write(std::string_view bytes) const {
  send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void RawConnection::finish_writing() const { shutdown(socket_, SHUT_WR); }

std::string RawConnection::read_until(std::string_view text) {
  std::string all;
  while (open_ && all.find(text) == std::string::npos) {
    std::array<char, 65'536> block;
    const ssize_t size = TEMP_FAILURE_RETRY(recv(socket_, block.data(), block.size(), 0));
    if (size < 0 && errno == EAGAIN) throw std::runtime_error("the server is silent after: " + all);
    open_ = size > 0;
    if (open_) all.append(block.data(), std::size_t(size));
  }
  return all;
}

bool RawConnection::upgrade(const std::string& headers) {
  write(
      "GET /socket HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
      headers + "\r\n");
  return read_until("\r\n\r\n").starts_with("HTTP/1.1 101");
}

std::string http_get(std::uint16_t port, const std::string& target, const std::string& headers) {
  RawConnection connection(port);
  connection.write("GET " + target + " HTTP/1.1\r\nConnection: close\r\n" + headers + "\r\n");
  return connection.read_to_end();
}

}  // namespace rb::test
