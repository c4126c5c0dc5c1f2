#include "game/app/play/career_recorder.h"

namespace rb::app {

void CareerRecorder::update() {
  const client::Session& session = connection_.session();
  if (session.scene() != nullptr && meter_.watch(*session.scene(), session.seat())) save();
}

void CareerRecorder::save() {
  progress::Profile gain{.career = meter_.take()};
  // In a hosted match the level follows the guests too, and with no fight it has learned nothing.
  if (connection_.is_private() && gain.career.frags + gain.career.deaths > 0)
    gain.auto_level = connection_.local_server()->auto_level();
  if (gain != progress::Profile{}) store_.record(gain);
}

}  // namespace rb::app
