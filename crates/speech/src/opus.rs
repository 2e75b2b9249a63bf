//! Opus, which Symphonia takes out of Ogg, WebM and MP4 but cannot decode.

use opus_rs::multistream::{ChannelMappingTable, MultistreamDecoder};

/// Opus's own. Whatever was recorded, it is played at this rate.
pub const RATE: u32 = 48_000;
/// A packet lasts 120 ms at most.
const LONGEST_PACKET: usize = 5760;

pub struct Decoder {
    streams: MultistreamDecoder,
    pub channels: usize,
}

impl Decoder {
    /// For the layout in an `OpusHead` (RFC 7845, section 5.1). None for one that cannot be.
    pub fn new(head: &[u8]) -> Option<Self> {
        let channels = *head.get(9).filter(|&&channels| channels > 0)?;
        let layout = match head.get(18..)? {
            [0, ..] => ChannelMappingTable::parse(1, channels, &[1, channels - 1, 0, 1]),
            [family, table @ ..] => ChannelMappingTable::parse(*family, channels, table),
            [] => None,
        };
        Some(Self {
            streams: MultistreamDecoder::new(RATE as i32, layout?).ok()?,
            channels: channels.into(),
        })
    }

    pub fn decode(
        &mut self,
        packet: &[u8],
        interleaved: &mut Vec<f32>,
    ) -> Result<(), &'static str> {
        interleaved.resize(LONGEST_PACKET * self.channels, 0.0);
        let frames = self.streams.decode(packet, LONGEST_PACKET, interleaved)?;
        interleaved.truncate(frames * self.channels);
        Ok(())
    }
}
