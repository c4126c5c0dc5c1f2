// A TCP connection on which a test writes whatever bytes it likes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rb::test {

class RawConnection {
 public:
  /// `host` is an IPv4 or IPv6 address.
  explicit RawConnection(std::uint16_t port, const char* host = "127.0.0.1");
  RawConnection(const RawConnection&) = delete;
  RawConnection& operator=(const RawConnection&) = delete;
  ~RawConnection();

  bool is_open() const { return open_; }
  void write(std::string_view bytes) const;
  /// The other side reads the end of the stream, and can still answer.
  void finish_writing() const;
  /// Returns all that has arrived, once it holds `text` or the other side has closed.
  std::string read_until(std::string_view text);
  std::string read_to_end() { return read_until("no server sends this"); }
  /// Asks for the WebSocket, with any more header lines, and returns whether it was given.
  bool upgrade(const std::string& headers = "");

 private:
  int socket_ = -1;
  bool open_ = false;
};

/// The whole answer to one GET.
std::string http_get(std::uint16_t port, const std::string& target,
                     const std::string& headers = "");

}  // namespace rb::test
