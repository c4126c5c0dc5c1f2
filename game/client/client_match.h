// One match as a client plays it: snapshots and controls in, inputs and a Scene out.
#pragma once

#include "game/client/clock_sync.h"
#include "game/client/controls.h"
#include "game/client/net_stats.h"
#include "game/client/predictor.h"

namespace rb::client {

class ClientMatch {
 public:
  /// `round_trip` is a first guess, in seconds.
  ClientMatch(std::shared_ptr<const Terrain> terrain, const Rules& rules,
              protocol::MatchNumber number, protocol::Version version, double round_trip,
              NetStats& stats);
  ClientMatch(const ClientMatch&) = delete;
  ClientMatch& operator=(const ClientMatch&) = delete;

  /// Reads what follows a SnapshotHead, and returns it unless it came late. The own player in it
  /// has the aim and buttons that this client sent, which servers leave out. Throws Error.
  std::optional<protocol::Snapshot> receive(BitReader& in, double now);
  /// Plays the ticks that are due, and returns the message that tells the server of them.
  std::optional<protocol::Inputs> play(double now, const Controls& controls);
  /// Time stands still until the next snapshot.
  void halt();

  /// Null until the first snapshot.
  const Scene* scene() const { return others_.empty() ? nullptr : &scene_; }
  Seat seat() const { return predictor_.seat(); }
  protocol::MatchNumber number() const { return number_; }

 private:
  void keep_time(const protocol::Snapshot& snapshot, double now);
  void draw(double now, Aim aim);

  Scene scene_;
  protocol::MatchNumber number_;
  protocol::Version version_;
  double round_trip_;  ///< With the wait between a snapshot and the inputs that answer it.
  NetStats& stats_;
  protocol::SnapshotReceiver receiver_;
  InterpolationBuffer others_;
  Predictor predictor_;
  /// Runs so far ahead that 95% of the inputs reach the server in time.
  ClockSync input_clock_{0.95, 0.75};
  /// Runs so far behind that the others are nearly always drawn between two snapshots.
  ClockSync view_clock_{0.03, -0.25};
  bool running_ = false;
  std::vector<Event> events_;
  Seat watched_ = no_seat;
  std::optional<Tick> newest_input_at_server_;
  Input last_input_;
  Buttons unsent_presses_ = 0;
  double drawn_at_ = 0;
  std::optional<double> played_at_;
  double arrived_at_ = 0;  ///< Of the newest snapshot.
  int held_ms_ = 0;
};

}  // namespace rb::client
