//! The flags of `serve` that name a language model.

use std::time::Duration;

use clap::Args;
use server::ModelConfig;

#[derive(Args)]
pub struct ModelOptions {
    /// An OpenAI-compatible endpoint that words the computer tellers' sentences [default: none]
    #[arg(long, env = "VEILLEE_MODEL_URL", value_name = "URL", value_parser = endpoint)]
    model_url: Option<String>,
    /// The model to ask for there
    #[arg(
        long,
        env = "VEILLEE_MODEL_NAME",
        value_name = "NAME",
        default_value = "default"
    )]
    model_name: String,
    /// The endpoint's API key, if it has one
    #[arg(
        long,
        env = "VEILLEE_MODEL_KEY",
        value_name = "KEY",
        hide_env_values = true
    )]
    model_key: Option<String>,
    /// Seconds that a teller waits for a sentence before it uses its own
    #[arg(long, env = "VEILLEE_MODEL_WAIT", value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u64).range(1..=15))]
    model_wait: u64,
}

fn endpoint(url: &str) -> Result<String, &'static str> {
    match url.strip_prefix("http://") {
        Some(rest) if !rest.is_empty() && !rest.contains(['#', '?', ' ']) => {
            Ok(url.trim_end_matches('/').to_owned())
        }
        _ => Err(
            "expected a plain HTTP address on your own network, such as http://localhost:8080/v1",
        ),
    }
}

impl ModelOptions {
    pub fn config(self) -> Option<ModelConfig> {
        Some(ModelConfig {
            url: self.model_url?,
            name: self.model_name,
            key: self.model_key,
            patience: Duration::from_secs(self.model_wait),
        })
    }
}
