// A plain UDP socket that never blocks.
#pragma once

#include <initializer_list>
#include <optional>

#include "engine/core/bytes.h"
#include "engine/net/address.h"

namespace rb::net {

struct Datagram {
  Address from;
  Bytes bytes;
};

class Socket {
 public:
  /// Throws Error when it cannot be bound.
  explicit Socket(Address local = {}, bool may_broadcast = false);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  void send(Address to, ByteSpan bytes) const;
  std::optional<Datagram> receive() const;
  Address local_address() const;
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

/// Sleeps until one of them is readable, a signal is handled or the time is up. -1 is skipped.
void wait_readable(std::initializer_list<int> descriptors, double seconds);

}  // namespace rb::net
