//! What the encoder and the decoder are both made of.

use rten_simd::SimdUnaryOp;
use rten_vecmath::Gelu;

use super::ModelError;
use super::files::Tensors;
use crate::math::{Matrix, Memory, Quantised, add};

pub struct Linear {
    weights: Quantised,
    bias: Vec<f32>,
}

impl Linear {
    pub fn load(tensors: &mut Tensors, name: &str, shape: &[usize]) -> Result<Self, ModelError> {
        Ok(Self {
            weights: tensors.quantised(&format!("{name}.weight"), shape)?,
            bias: tensors.vector(&format!("{name}.bias"), shape[0])?,
        })
    }

    pub fn apply(&self, inputs: &Matrix) -> Matrix {
        let mut outputs = self.weights.apply(inputs);
        outputs.add_to_rows(&self.bias);
        outputs
    }

    pub fn activate(&self, inputs: &Matrix) -> Matrix {
        let mut outputs = self.apply(inputs);
        Gelu {}.map_mut(&mut outputs.values);
        outputs
    }
}

pub struct Norm {
    scale: Vec<f32>,
    shift: Vec<f32>,
}

impl Norm {
    pub fn load(tensors: &mut Tensors, name: &str, width: usize) -> Result<Self, ModelError> {
        Ok(Self {
            scale: tensors.vector(&format!("{name}.weight"), width)?,
            shift: tensors.vector(&format!("{name}.bias"), width)?,
        })
    }

    pub fn apply(&self, state: &Matrix) -> Matrix {
        state.normalised(&self.scale, &self.shift)
    }
}

pub struct Attention {
    norm: Norm,
    query: Linear,
    key: Quantised,
    value: Linear,
    out: Linear,
}

impl Attention {
    pub fn load(tensors: &mut Tensors, name: &str, width: usize) -> Result<Self, ModelError> {
        let square = [width, width];
        Ok(Self {
            norm: Norm::load(tensors, &format!("{name}_layer_norm"), width)?,
            query: Linear::load(tensors, &format!("{name}.q_proj"), &square)?,
            key: tensors.quantised(&format!("{name}.k_proj.weight"), &square)?,
            value: Linear::load(tensors, &format!("{name}.v_proj"), &square)?,
            out: Linear::load(tensors, &format!("{name}.out_proj"), &square)?,
        })
    }

    pub fn remember(&self, source: &Matrix, emphasis: &[f32]) -> Memory {
        Memory {
            keys: self.key.apply(source),
            values: self.value.apply(source),
            emphasis: emphasis.to_vec(),
        }
    }

    /// `answer` is given the normalised state, and its queries.
    pub fn update(&self, state: &mut Matrix, answer: impl FnOnce(&Matrix, &Matrix) -> Matrix) {
        let normalised = self.norm.apply(state);
        let answers = answer(&normalised, &self.query.apply(&normalised));
        add(&mut state.values, &self.out.apply(&answers).values);
    }
}

pub struct FeedForward {
    norm: Norm,
    widen: Linear,
    narrow: Linear,
}

impl FeedForward {
    pub fn load(tensors: &mut Tensors, layer: &str, width: usize) -> Result<Self, ModelError> {
        Ok(Self {
            norm: Norm::load(tensors, &format!("{layer}.final_layer_norm"), width)?,
            widen: Linear::load(tensors, &format!("{layer}.fc1"), &[4 * width, width])?,
            narrow: Linear::load(tensors, &format!("{layer}.fc2"), &[width, 4 * width])?,
        })
    }

    pub fn update(&self, state: &mut Matrix) {
        let wide = self.widen.activate(&self.norm.apply(state));
        add(&mut state.values, &self.narrow.apply(&wide).values);
    }
}
