// Synthesises what players say: a buzz or a breath, shaped into vowels by three resonances.
#pragma once

#include "engine/platform/audio.h"
#include "game/view/sound_player.h"

namespace rb::view {

/// Equal arguments give equal samples. Every voice is about as loud as the others.
platform::Wave synthesise_voice(Voice voice, Utterance utterance);

}  // namespace rb::view
