#!/usr/bin/env bash
# Makes these files: half a second of a tone that rises from 400 Hz to 1,400 Hz.
cd "$(dirname "$0")"
chirp() {
  ffmpeg -v error -y -f lavfi -i "aevalsrc=0.5*sin(2*PI*(400*t+1000*t*t)):s=$2:d=0.5" -ac "$3" "${@:4}" -bitexact "$1"
}
chirp stereo.mp3 44100 2 -b:a 64k -metadata title=Été
chirp mono.mp3 22050 1 -q:a 5
chirp stereo.m4a 48000 2 -b:a 64k
chirp lossless.m4a 8000 1 -c:a alac -sample_fmt s16p
chirp mono.flac 11025 1 -sample_fmt s16 -metadata_header_padding 0
chirp stereo.ogg 32000 2 -c:a libvorbis
chirp opus.ogg 48000 1 -c:a libopus -b:a 12k
# As messaging apps make them: the speech codec, in long packets.
chirp message.opus 16000 1 -c:a libopus -b:a 20k -application voip -frame_duration 120
chirp stereo.opus 48000 2 -c:a libopus -b:a 48k
chirp surround.opus 48000 6 -c:a libopus -b:a 96k -af 'pan=5.1|c0=c0|c1=c0|c2=c0|c4=c0|c5=c0'
chirp live.webm 48000 2 -c:a libopus -b:a 48k -live 1

# The others are what MediaRecorder gave, in slices of 200 ms. In Chromium it was played the same tone, from
# Web Audio. In Firefox it heard the fake microphone (media.navigator.streams.fake), which whistles at 1,000 Hz.
