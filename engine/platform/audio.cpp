#include "engine/platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/error.h"
#include "engine/core/system.h"

namespace rb::platform {
namespace {

constexpr std::size_t max_wave_bytes = std::size_t{8} << 20;
constexpr int channel_count = 48;
constexpr float limiter_release_seconds = 0.2F;
constexpr int loop_channel = 0;
constexpr int one_shot_group = 1;
constexpr int loop_linger_ms = 250;

void set_level(int channel, float gain, float pan) {
  // Equal-power panning. SDL_mixer's volume and pan have few steps, so the gain is split between
  // them to keep quiet sounds smooth.
  const float angle = (std::clamp(pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
  const float root = std::sqrt(std::min(gain, 1.0F));
  const auto level = [&](float share) { return Uint8(std::lround(255 * root * share)); };
  Mix_Volume(channel, int(std::lround(root * MIX_MAX_VOLUME)));
  Mix_SetPanning(channel, level(std::cos(angle)), level(std::sin(angle)));
}

}  // namespace

Wave load_wave(const Path& path) {
  const std::string bytes = read_file(path, max_wave_bytes);
  SDL_AudioSpec spec{};
  Uint8* data = nullptr;
  Uint32 size = 0;
  if (SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), int(bytes.size())), 1, &spec, &data, &size) ==
      nullptr) {
    throw Error(fmt::format("{}: not a usable WAV sound", path.string()));
  }
  const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner(data, SDL_FreeWAV);
  if (spec.format != AUDIO_S16LSB || spec.channels != 1 || spec.freq < 8000 || size < 2) {
    throw Error(fmt::format("{}: a sound must be 16-bit mono, at 8 kHz or more, and not empty",
                            path.string()));
  }
  Wave wave{spec.freq, std::vector<float>(size / 2)};
  for (std::size_t at = 0; at < wave.samples.size(); ++at) {
    wave.samples[at] = float(std::int16_t(data[2 * at] | data[2 * at + 1] << 8)) / 32768;
  }
  return wave;
}

Wave resampled(const Wave& wave, float pitch) {
  const double stride = double(pitch) * wave.rate / audio_rate;
  Wave result{audio_rate, std::vector<float>(std::size_t(double(wave.samples.size()) / stride))};
  const auto sample = [&](int at) {
    return at >= 0 && at < int(wave.samples.size()) ? wave.samples[at] : 0;
  };
  for (std::size_t index = 0; index < result.samples.size(); ++index) {
    const double place = double(index) * stride;
    const int at = int(place);
    const auto t = float(place - at);
    const float a = sample(at - 1);
    const float b = sample(at);
    const float c = sample(at + 1);
    const float d = sample(at + 2);
    // Catmull-Rom interpolation between the four nearest samples.
    result.samples[index] =
        b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }
  return result;
}

void Limiter::process(std::span<float> interleaved) {
  constexpr float release = 1 / (limiter_release_seconds * audio_rate);
  for (std::size_t at = 0; at + 1 < interleaved.size(); at += 2) {
    const float peak = std::max(std::abs(interleaved[at]), std::abs(interleaved[at + 1]));
    gain_ += (1 - gain_) * release;
    if (peak * gain_ > ceiling) gain_ = ceiling / peak;
    interleaved[at] *= gain_;
    interleaved[at + 1] *= gain_;
  }
}

struct Audio::Clip {
  std::vector<float> stereo;
  Mix_Chunk chunk{};
};

Audio::Audio(Stream stream) : stream_(std::move(stream)) {
  const auto fail = [&] { device_error_ = fmt::format("no sound: {}", SDL_GetError()); };
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
    fail();
    return;
  }
  // A page mixes between its frames, so it needs more in hand.
  const int buffer_frames = in_browser() ? 2048 : 512;
  // Channels are summed as floats, so nothing clips before the limiter has seen it.
  if (Mix_OpenAudioDevice(audio_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) != 0) {
    fail();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return;
  }
  Mix_AllocateChannels(channel_count);
  Mix_GroupChannels(loop_channel + 1, channel_count - 1, one_shot_group);
  Mix_SetPostMix(
      [](void* self, Uint8* samples, int bytes) {
        Audio& audio = *static_cast<Audio*>(self);
        const std::span mix(reinterpret_cast<float*>(samples), std::size_t(bytes) / sizeof(float));
        if (audio.stream_) audio.stream_(mix);
        audio.limiter_.process(mix);
      },
      this);
}

Audio::~Audio() {
  if (!device_error_.empty()) return;
  Mix_HaltChannel(-1);
  Mix_SetPostMix(nullptr, nullptr);
  Mix_CloseAudio();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

int Audio::add(const Wave& wave) {
  auto clip = std::make_unique<Clip>();
  clip->stereo.resize(wave.samples.size() * 2);
  for (std::size_t at = 0; at < clip->stereo.size(); ++at) clip->stereo[at] = wave.samples[at / 2];
  clip->chunk = {0, reinterpret_cast<Uint8*>(clip->stereo.data()),
                 Uint32(clip->stereo.size() * sizeof(float)), MIX_MAX_VOLUME};
  clips_.push_back(std::move(clip));
  return int(clips_.size()) - 1;
}

void Audio::play(int clip, float gain, float pan) {
  if (!device_error_.empty() || gain <= 0) return;
  int channel = Mix_GroupAvailable(one_shot_group);
  if (channel < 0) {
    channel = std::max(Mix_GroupOldest(one_shot_group), loop_channel + 1);
    Mix_HaltChannel(channel);
  }
  set_level(channel, gain, pan);
  Mix_PlayChannel(channel, &clips_[clip]->chunk, 0);
}

void Audio::loop(int clip, float gain, float pan) {
  if (!device_error_.empty() || gain <= 0) return;
  Mix_Chunk* chunk = &clips_[clip]->chunk;
  if (Mix_Playing(loop_channel) == 0 || Mix_GetChunk(loop_channel) != chunk) {
    Mix_Volume(loop_channel, 0);
    Mix_PlayChannel(loop_channel, chunk, -1);
  }
  set_level(loop_channel, gain, pan);
  Mix_ExpireChannel(loop_channel, loop_linger_ms);
}

}  // namespace rb::platform
