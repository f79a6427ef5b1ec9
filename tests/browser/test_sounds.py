"""Every sound, rendered offline and measured."""

from itertools import pairwise

import pytest

from volcano.core.text import WEB
from volcano.island.cards import OBSTACLES

MODULES = sorted(path.relative_to(WEB).as_posix() for path in WEB.rglob("sounds.js"))

STUDIO = """() => {
  // The noise is seeded, so that a peak is the same on every run.
  let seed = 1;
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  window.render = async (seconds, schedule) => {
    const context = new OfflineAudioContext(1, seconds * 22050, 22050);
    await schedule(context);
    return (await context.startRendering()).getChannelData(0);
  };
  window.drumming = async (seconds, level, out) => {
    const { beatLength, drumBeat } = await import("./ui/volcano/drums.js");
    for (let count = 0; count * beatLength(level) < seconds; count++)
      drumBeat(count, level)(out, count * beatLength(level));
  };
  window.peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}"""


@pytest.fixture
def studio(used_page, site):
    page = used_page()
    page.goto(f"{site.url}replay.html")
    page.evaluate(STUDIO)
    return page


def test_every_voice_is_heard_and_none_clips_even_without_the_limiter(studio):
    peaks = studio.evaluate(
        """async (modules) => {
          const peaks = {};
          for (const path of modules) {
            for (const [name, voice] of Object.entries(await import(`./${path}`))) {
              peaks[`${path} ${name}`] = peak(await render(6, ({ destination }) => {
                // An export may also be an instrument that takes a pitch, or make a Voice.
                const made = voice(destination, 0, 440);
                if (typeof made === "function") voice(6, 1)(destination, 0);
              }));
            }
          }
          return peaks;
        }""",
        MODULES,
    )
    assert "ui/volcano/sounds.js eruptionSound" in peaks
    assert {name: peak for name, peak in peaks.items() if not 0.03 < peak < 1} == {}


def test_each_clearing_sounds_its_own_and_music_stays_beneath_the_game(studio):
    clearings, background = studio.evaluate(
        """async () => {
          const { CLEARINGS } = await import("./games/island/play/clearings.js");
          const { bar, bird, wave } = await import("./ui/sound/music.js");
          const heard = async (voice) =>
            peak(await render(4, ({ destination }) => voice(destination, 0)));
          return [
            await Promise.all(Object.values(CLEARINGS).map(({ voice }) => heard(voice))),
            await Promise.all([bar(0), bird, wave].map(heard)),
          ];
        }"""
    )
    assert len(set(clearings)) == len(OBSTACLES) and all(0.03 < peak < 1 for peak in clearings)
    assert all(0.005 < peak < 0.2 for peak in background)


def test_the_loudest_moment_does_not_clip_at_full_volume(studio):
    loudest = studio.evaluate(
        """async () => {
          const voices = Object.values(await import("./ui/volcano/sounds.js"));
          const { buildMixer } = await import("./ui/sound/sound.js");
          return peak(await render(4, async (context) => {
            const mixer = buildMixer(context);
            mixer.drums.gain.value = mixer.effects.gain.value = 1;
            await drumming(4, 1, mixer.drums);
            for (const voice of voices) voice(mixer.effects, 0.5);
          }));
        }"""
    )
    assert 0.3 < loudest < 1


def test_the_drums_quicken_as_time_runs_out(studio):
    takes = studio.evaluate(
        """async (times) => {
          const { heat } = await import("./ui/volcano/mountain.js");
          const takes = [];
          for (const left of times) {
            const samples = await render(6, ({ destination }) =>
              drumming(6, heat(left * 1000), destination));
            // A beat is heard when the loudness leaps from quiet to above half its greatest.
            const loudness = [];
            for (let at = 0; at < samples.length; at += 441) {
              loudness.push(Math.hypot(...samples.subarray(at, at + 441)));
            }
            const [top, beats] = [Math.max(...loudness), []];
            let quiet = true;
            for (const [at, level] of loudness.entries()) {
              if (quiet && level > top / 2) beats.push(at / 50);
              quiet = level < top / 4 || (quiet && level <= top / 2);
            }
            const tempo = (60 * (beats.length - 1)) / (beats.at(-1) - beats[0]);
            takes.push({ tempo, peak: peak(samples) });
          }
          return takes;
        }""",
        [480, 360, 240, 120, 60, 30, 0],
    )
    tempos = [take["tempo"] for take in takes]
    assert all(faster > slower * 1.05 for slower, faster in pairwise(tempos)), tempos
    # The lava glows with each beat, and may not flash more than three times a second.
    assert 2.5 * tempos[0] < tempos[-1] < 180
    assert max(take["peak"] for take in takes) < 1


def test_a_live_note_is_built_only_shortly_before_it_is_due(studio):
    studio.clock.install()
    studio.clock.pause_at("2100-01-01")
    studio.evaluate(
        """async () => {
          const { tone } = await import("./ui/sound/synth.js");
          const context = new AudioContext();
          await context.suspend();
          window.starts = [];
          OscillatorNode.prototype.start = (at) => starts.push(at);
          OscillatorNode.prototype.stop = () => {};
          for (const at of [0, 3]) tone(context.destination, at, { from: 440, length: 1 });
        }"""
    )
    studio.clock.run_for(2000)
    assert studio.evaluate("starts") == [0]
    studio.clock.run_for(900)
    assert studio.evaluate("starts") == [0, 3]
