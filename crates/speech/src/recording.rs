//! Reads a sound file, whatever its name says that it is.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::panic;
use std::time::Duration;

use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, FormatReader, TrackType};
use symphonia::core::io::{
    MediaSource, MediaSourceStream, MediaSourceStreamOptions, ReadOnlySource,
};
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;

use crate::resample::Converter;
use crate::{SAMPLE_RATE, in_range, opus, samples_in};

pub const LONGEST_RECORDING: Duration = Duration::from_secs(15 * 60);
/// Encoders pad a recording, and one of just 15 minutes must still pass.
const MOST_SAMPLES: usize = samples_in(LONGEST_RECORDING.as_millis() as usize + 500);

#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    #[error("the file cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("the file is not WAV, MP3, M4A, FLAC, Ogg or WebM")]
    Unsupported,
    #[error("the recording is damaged")]
    Damaged,
    #[error("the recording holds no sound")]
    Empty,
    #[error("the recording is longer than 15 minutes")]
    TooLong,
}

impl From<Error> for RecordingError {
    fn from(error: Error) -> Self {
        match error {
            Error::IoError(cause) if cause.raw_os_error().is_some() => Self::Unreadable(cause),
            Error::Unsupported(_) => Self::Unsupported,
            _ => Self::Damaged,
        }
    }
}

/// The sound of a file, in mono at [`SAMPLE_RATE`]. One that stops short, as
/// when a recorder's battery dies, gives what it has.
pub fn read_recording(file: File) -> Result<Vec<f32>, RecordingError> {
    let about = file.metadata().map_err(RecordingError::Unreadable)?;
    if about.is_dir() {
        return Err(RecordingError::Unreadable(
            io::ErrorKind::IsADirectory.into(),
        ));
    } else if about.is_file() && about.len() == 0 {
        return Err(RecordingError::Empty);
    }
    // The decoders are known to panic on some malformed headers.
    panic::catch_unwind(|| {
        if about.is_file() && runs_over(&mut *open(&file)?) {
            return Err(RecordingError::TooLong);
        }
        decode(open(&file)?)
    })
    .unwrap_or(Err(RecordingError::Damaged))
}

fn open(file: &File) -> Result<Box<dyn FormatReader>, Error> {
    let mut file = file.try_clone()?;
    let can_seek = file.rewind().is_ok();
    let mut head = Vec::new();
    (&file).take(4096).read_to_end(&mut head)?;
    let source: Box<dyn MediaSource> = if mend_unfinished_wav(&mut head) || !can_seek {
        Box::new(ReadOnlySource::new(Cursor::new(head).chain(file)))
    } else {
        file.rewind()?;
        Box::new(file)
    };
    let format = symphonia::default::get_probe().probe(
        &Hint::new(),
        MediaSourceStream::new(source, MediaSourceStreamOptions::default()),
        FormatOptions::default(),
        MetadataOptions::default(),
    );
    format.map_err(|error| match error {
        // A kind that we know, with a part missing: an M4A that was cut short has no index.
        Error::Unsupported(cause) if cause.contains("missing") => Error::DecodeError(cause),
        other => other,
    })
}

/// A recorder writes a WAV's lengths when it stops. Where it never did, this marks them unknown.
fn mend_unfinished_wav(head: &mut [u8]) -> bool {
    let data = head.windows(8).position(|chunk| chunk == b"data\0\0\0\0");
    let Some(data) = data.filter(|_| head.starts_with(b"RIFF")) else {
        return false;
    };
    for length in [4, data + 4] {
        head[length..length + 4].fill(0xff);
    }
    true
}

/// Adds up the packets without decoding them: it is quick, and a header's length may be a guess.
fn runs_over(format: &mut dyn FormatReader) -> bool {
    let track = format.default_track(TrackType::Audio);
    let Some((track, Some(unit))) = track.map(|track| (track.id, track.time_base)) else {
        return false;
    };
    let (mut seconds, mut last_start) = (0.0, None);
    while let Ok(Some(packet)) = format.next_packet() {
        if packet.track_id == track {
            // WebM gives a packet its start, and no length.
            let since_last = (last_start.replace(packet.pts))
                .and_then(|last| packet.pts.duration_from(last))
                .filter(|_| packet.dur.is_zero());
            let length = since_last.unwrap_or(packet.dur);
            seconds += unit.calc_duration_saturating(length).as_secs_f64();
        }
        if seconds * f64::from(SAMPLE_RATE) > MOST_SAMPLES as f64 {
            return true;
        }
    }
    false
}

fn decode(mut format: Box<dyn FormatReader>) -> Result<Vec<f32>, RecordingError> {
    let (mut track, mut decoder) = open_track(&*format)?;
    let mut sound = Sound::default();
    let mut interleaved: Vec<f32> = Vec::new();
    let (mut decoded_packets, mut lost_packets) = (0_u64, 0_u64);
    loop {
        let packet = match format.next_packet() {
            Ok(Some(packet)) => packet,
            Ok(None) => break,
            Err(Error::IoError(cause)) if cause.kind() == io::ErrorKind::UnexpectedEof => break,
            // Ogg files that were joined end to end.
            Err(Error::ResetRequired) => {
                (track, decoder) = open_track(&*format)?;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        if packet.track_id != track {
            continue;
        }
        match decoder.decode(&packet, &mut interleaved) {
            Ok((channels, rate)) => {
                decoded_packets += 1;
                sound.push(&interleaved, channels, rate)?;
            }
            Err(Error::DecodeError(_) | Error::IoError(_)) => lost_packets += 1,
            Err(error) => return Err(error.into()),
        }
    }
    // A lost packet is a few hundredths of a second. With many, the words would be wrong.
    if lost_packets * 10 > decoded_packets {
        return Err(RecordingError::Damaged);
    }
    sound.finish()
}

fn open_track(format: &dyn FormatReader) -> Result<(u32, Decoder), RecordingError> {
    let track = (format.default_track(TrackType::Audio)).ok_or(RecordingError::Unsupported)?;
    let parameters = (track.codec_params.as_ref())
        .and_then(|parameters| parameters.audio())
        .ok_or(RecordingError::Unsupported)?;
    if parameters.codec == CODEC_ID_OPUS {
        let decoder = parameters
            .extra_data
            .as_deref()
            .and_then(opus::Decoder::new);
        let decoder = decoder.ok_or(RecordingError::Damaged)?;
        return Ok((track.id, Decoder::Opus(decoder)));
    }
    let options = AudioDecoderOptions::default();
    let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &options)?;
    Ok((track.id, Decoder::Other(decoder)))
}

enum Decoder {
    Opus(opus::Decoder),
    Other(Box<dyn AudioDecoder>),
}

impl Decoder {
    /// Returns how many channels are `interleaved`, and their rate.
    fn decode(
        &mut self,
        packet: &Packet,
        interleaved: &mut Vec<f32>,
    ) -> Result<(usize, u32), Error> {
        match self {
            Self::Opus(decoder) => {
                (decoder.decode(&packet.data, interleaved)).map_err(Error::DecodeError)?;
                Ok((decoder.channels, opus::RATE))
            }
            Self::Other(decoder) => {
                let decoded = decoder.decode(packet)?;
                decoded.copy_to_vec_interleaved(interleaved);
                Ok((decoded.spec().channels().count(), decoded.spec().rate()))
            }
        }
    }
}

#[derive(Default)]
struct Sound {
    /// What came before the last change of rate.
    earlier: Vec<f32>,
    converter: Option<Converter>,
}

impl Sound {
    fn push(&mut self, frames: &[f32], channels: usize, rate: u32) -> Result<(), RecordingError> {
        if let Some(converter) = self.converter.take_if(|converter| converter.rate != rate) {
            self.earlier.extend(converter.finish());
        }
        if self.converter.is_none() {
            self.converter = Converter::new(rate);
        }
        let converter = self.converter.as_mut().ok_or(RecordingError::Unsupported)?;
        let mean = |frame: &[f32]| in_range(frame.iter().sum::<f32>() / frame.len() as f32);
        let mono: Vec<f32> = frames.chunks_exact(channels.max(1)).map(mean).collect();
        converter.push(&mono);
        if self.earlier.len() + converter.length() > MOST_SAMPLES {
            return Err(RecordingError::TooLong);
        }
        Ok(())
    }

    fn finish(self) -> Result<Vec<f32>, RecordingError> {
        let mut samples = self.converter.map(Converter::finish).unwrap_or_default();
        samples.splice(..0, self.earlier);
        if samples.is_empty() {
            return Err(RecordingError::Empty);
        }
        Ok(samples)
    }
}
