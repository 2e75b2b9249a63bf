/// A progressive JPEG of one grey, in three components at full resolution: a small file, and the
/// most that a decoder has to hold for so many pixels. Its sides are multiples of 8.
pub fn progressive_jpeg(width: u16, height: u16) -> Vec<u8> {
    let segment = |marker: u8, body: &[u8]| {
        let length = (body.len() as u16 + 2).to_be_bytes();
        [&[0xff, marker][..], &length, body].concat()
    };
    let size = [height.to_be_bytes(), width.to_be_bytes()].concat();
    let components = [3, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0];
    // Its one code, a zero, says that a block is like the one before.
    let codes = [&[0, 1][..], &[0; 16]].concat();
    let blocks = 3 * usize::from(width / 8) * usize::from(height / 8);
    [
        vec![0xff, 0xd8],
        segment(0xdb, &[&[0][..], &[1; 64]].concat()),
        segment(0xc2, &[&[8][..], &size, &components].concat()),
        segment(0xc4, &codes),
        segment(0xda, &[3, 1, 0, 2, 0, 3, 0, 0, 0, 0]),
        vec![0; blocks.div_ceil(8)],
        vec![0xff, 0xd9],
    ]
    .concat()
}
