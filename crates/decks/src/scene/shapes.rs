//! Path data for the shapes that most landscapes need. Each spans the card's width.

pub fn hill([y, left, right]: [f32; 3]) -> String {
    let (top, shoulder) = (y - left, (y - left / 3.0).round());
    let (dip, end) = ((y + right / 3.0).round(), y - right / 2.0);
    format!("M0 {y}C60 {top} 110 {top} 150 {shoulder}S220 {dip} 252 {end}V352H0Z")
}

pub fn waves([y, shift]: [f32; 2]) -> String {
    let left = -shift.rem_euclid(28.0);
    format!(
        "M{left} {y}q14 12 28 0{}V352H{left}Z",
        " 14 12 28 0".repeat(9)
    )
}

pub fn dots(dots: &[[f32; 3]]) -> String {
    let one = |&[x, y, r]: &[f32; 3]| {
        let (top, across) = (y - r, 2.0 * r);
        format!("M{x} {top}a{r} {r} 0 0 0 0 {across}a{r} {r} 0 0 0 0-{across}")
    };
    dots.iter().map(one).collect()
}

pub fn sparkles(sparkles: &[[f32; 3]]) -> String {
    let one = |&[x, y, r]: &[f32; 3]| {
        format!(
            "M{x} {}q0 {r} {r} {r}-{r} 0-{r} {r} 0-{r}-{r}-{r} {r} 0 {r}-{r}",
            y - r
        )
    };
    sparkles.iter().map(one).collect()
}

/// Steps of the plastic ratio spread points evenly without lining them up.
pub fn stars([count, top, bottom]: [u16; 3]) -> String {
    let (top, bottom) = (f32::from(top), f32::from(bottom));
    let one = |index: u16| {
        let n = f32::from(index) + bottom;
        let x = 24.0 + (n * 0.754_877_7).fract() * 204.0;
        let y = top + (n * 0.569_840_3).fract() * (bottom - top);
        [
            x.round(),
            y.round(),
            [2.0, 3.0, 2.0, 4.0, 2.0][usize::from(index) % 5],
        ]
    };
    sparkles(&(0..count).map(one).collect::<Vec<_>>())
}
