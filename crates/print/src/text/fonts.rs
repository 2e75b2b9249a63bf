use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Alegreya,
    AlegreyaItalic,
    AlegreyaBold,
    Andika,
    AndikaBold,
    /// For the scripts and signs that the others lack.
    DejaVu,
}

macro_rules! package_file {
    ($path:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/npm/node_modules/", $path))
    };
}

/// In the order of [`Font`].
static FILES: [&[u8]; 6] = [
    package_file!("@expo-google-fonts/alegreya/400Regular/Alegreya_400Regular.ttf"),
    package_file!("@expo-google-fonts/alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf"),
    package_file!("@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf"),
    package_file!("@expo-google-fonts/andika/Andika_400Regular.ttf"),
    package_file!("@expo-google-fonts/andika/Andika_700Bold.ttf"),
    package_file!("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
];

impl Font {
    pub fn shaper(self) -> &'static rustybuzz::Face<'static> {
        static FACES: LazyLock<[rustybuzz::Face; 6]> = LazyLock::new(|| {
            FILES.map(|file| rustybuzz::Face::from_slice(file, 0).expect("a built-in font"))
        });
        &FACES[self as usize]
    }

    pub fn embedded(self) -> krilla::text::Font {
        static FONTS: LazyLock<[krilla::text::Font; 6]> = LazyLock::new(|| {
            FILES.map(|file| krilla::text::Font::new(file.into(), 0).expect("a built-in font"))
        });
        FONTS[self as usize].clone()
    }

    /// Whether it can draw this character, accents included.
    pub fn covers(self, character: &str) -> bool {
        let only_shapes = |c| matches!(c, '\u{200c}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
        (character.chars()).all(|c| only_shapes(c) || self.shaper().glyph_index(c).is_some())
    }

    pub fn fallbacks(self) -> [Self; 2] {
        match self {
            Self::AlegreyaBold | Self::AndikaBold => [Self::AndikaBold, Self::DejaVu],
            _ => [Self::Andika, Self::DejaVu],
        }
    }

    /// Children who are learning to read should see f and i as two letters.
    pub fn joins_letters(self) -> bool {
        !matches!(self, Self::Andika | Self::AndikaBold)
    }
}
