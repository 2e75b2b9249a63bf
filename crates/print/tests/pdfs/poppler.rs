use print::Pdf;
use std::process::Command;

/// What a tool prints, which must read the file without a complaint.
pub fn run(pdf: &Pdf, tool: &str, options: &[&str]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &pdf.bytes).unwrap();
    let mut command = Command::new(tool);
    command
        .args(options)
        .arg(file.path())
        .args((tool == "pdftotext").then_some("-"));
    let output = command.output().expect("poppler-utils is installed");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    output.stdout
}

pub fn said(pdf: &Pdf, tool: &str, options: &[&str]) -> String {
    String::from_utf8(run(pdf, tool, options)).unwrap()
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each page's text, on one line.
pub fn pages(pdf: &Pdf) -> Vec<String> {
    said(pdf, "pdftotext", &[])
        .split_terminator('\u{c}')
        .map(one_line)
        .collect()
}

/// A word's box, in millimetres.
#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub middle: [f32; 2],
}

pub fn words(pdf: &Pdf, page: usize) -> Vec<Word> {
    let page = page.to_string();
    let html = said(pdf, "pdftotext", &["-bbox", "-f", &page, "-l", &page]);
    let word = |line: &str| {
        let parts: Vec<&str> = line.split('"').collect();
        let [left, top, right, bottom] =
            [1, 3, 5, 7].map(|at| parts[at].parse::<f32>().unwrap() * 25.4 / 72.0);
        let text = parts[8][1..].trim_end_matches("</word>").to_owned();
        Word {
            text,
            left,
            right,
            middle: [(left + right) / 2.0, (top + bottom) / 2.0],
        }
    };
    html.lines()
        .filter(|line| line.contains("<word "))
        .map(word)
        .collect()
}

/// How dark a page is on average, from 0 to 1.
pub fn darkness(pdf: &Pdf, page: usize) -> f32 {
    let page = page.to_string();
    let image = run(
        pdf,
        "pdftoppm",
        &["-gray", "-r", "30", "-f", &page, "-l", &page],
    );
    let pixels = image.splitn(4, |&byte| byte == b'\n').last().unwrap();
    pixels
        .iter()
        .map(|&grey| f32::from(255 - grey))
        .sum::<f32>()
        / 255.0
        / pixels.len() as f32
}
