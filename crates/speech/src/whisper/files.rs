//! A model's folder, as the hub has it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::ModelError;
use crate::catalogue::WEIGHTS;
use crate::math::{Matrix, Quantised};

pub fn unreadable(error: &io::Error) -> ModelError {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => ModelError::Missing,
        _ => ModelError::Damaged,
    }
}

pub fn json<T: DeserializeOwned>(path: &Path) -> Result<T, ModelError> {
    let bytes = fs::read(path).map_err(|error| unreadable(&error))?;
    serde_json::from_slice(&bytes).map_err(|_| ModelError::Damaged)
}

/// An entry of the safetensors header. The one that holds remarks has none of these fields.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    dtype: String,
    shape: Vec<usize>,
    data_offsets: (u64, u64),
}

/// Reads a safetensors file a row at a time. The `safetensors` crate wants all of it in memory,
/// which is four times what the model takes once it is quantised.
pub struct Tensors {
    file: BufReader<File>,
    entries: HashMap<String, Entry>,
    data_start: u64,
    bytes: Vec<u8>,
}

impl Tensors {
    pub fn open(folder: &Path) -> Result<Self, ModelError> {
        const LONGEST_HEADER: u64 = 1 << 20;
        let file = File::open(folder.join(WEIGHTS)).map_err(|error| unreadable(&error))?;
        let size = file.metadata().map_err(|error| unreadable(&error))?.len();
        let mut file = BufReader::with_capacity(1 << 16, file);
        let mut length = [0; 8];
        file.read_exact(&mut length)
            .map_err(|_| ModelError::Damaged)?;
        let length = u64::from_le_bytes(length).min(LONGEST_HEADER);
        let entries: HashMap<String, Entry> =
            serde_json::from_reader((&mut file).take(length)).map_err(|_| ModelError::Damaged)?;
        let data_start = 8 + length;
        let end = entries.values().map(|entry| entry.data_offsets.1).max();
        if end.and_then(|end| end.checked_add(data_start)) != Some(size) {
            return Err(ModelError::Damaged);
        }
        Ok(Self {
            file,
            entries,
            data_start,
            bytes: Vec::new(),
        })
    }

    /// Goes to a tensor, once it is sure that the file holds one of that shape.
    fn seek(&mut self, name: &str, shape: &[usize]) -> Result<(), ModelError> {
        let entry = self.entries.get(name).ok_or(ModelError::Damaged)?;
        let (start, end) = entry.data_offsets;
        let size = (shape.iter()).try_fold(4_u64, |size, &side| size.checked_mul(side as u64));
        let fits = size.is_some_and(|size| size > 0 && end.checked_sub(start) == Some(size));
        if entry.dtype != "F32" || entry.shape != shape || !fits {
            return Err(ModelError::Damaged);
        }
        let place = SeekFrom::Start(self.data_start + start);
        self.file.seek(place).map_err(|_| ModelError::Damaged)?;
        Ok(())
    }

    fn read(&mut self, values: &mut [f32]) -> Result<(), ModelError> {
        /// No trained weight comes near this; most runs of random bytes pass it.
        const ABSURD: f32 = 1e6;
        self.bytes.resize(size_of_val(values), 0);
        (self.file.read_exact(&mut self.bytes)).map_err(|_| ModelError::Damaged)?;
        let mut sound = true;
        for (value, &bytes) in values.iter_mut().zip(self.bytes.as_chunks().0) {
            *value = f32::from_le_bytes(bytes);
            sound &= value.abs() < ABSURD;
        }
        sound.then_some(()).ok_or(ModelError::Damaged)
    }

    pub fn vector(&mut self, name: &str, length: usize) -> Result<Vec<f32>, ModelError> {
        self.seek(name, &[length])?;
        let mut values = vec![0.0; length];
        self.read(&mut values)?;
        Ok(values)
    }

    pub fn matrix(
        &mut self,
        name: &str,
        height: usize,
        width: usize,
    ) -> Result<Matrix, ModelError> {
        self.seek(name, &[height, width])?;
        let mut matrix = Matrix::zeros(height, width);
        self.read(&mut matrix.values)?;
        Ok(matrix)
    }

    /// The first side of `shape` is the outputs, and the others the inputs.
    pub fn quantised(&mut self, name: &str, shape: &[usize]) -> Result<Quantised, ModelError> {
        self.seek(name, shape)?;
        Quantised::new(shape[0], shape[1..].iter().product(), |row| self.read(row))
    }
}
