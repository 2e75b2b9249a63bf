//! The least that keeps a message through a power cut: one write and one flush, shared by the
//! messages that arrived during the last.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::sync::mpsc;
use std::{iter, thread};

use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::Bytes;

use crate::Failure;

/// Written in advance, so that a flush has no new blocks to record.
const ROOM: usize = 16 << 20;

pub struct Journal(mpsc::Sender<(Bytes, oneshot::Sender<()>)>);

impl Journal {
    pub fn create(path: String) -> io::Result<Self> {
        let mut file = File::create(path)?;
        for _ in 0..ROOM / 4096 {
            file.write_all(&[0; 4096])?;
        }
        file.sync_all()?;
        file.rewind()?;
        let (entries, queue) = mpsc::channel::<(Bytes, oneshot::Sender<()>)>();
        thread::spawn(move || -> io::Result<()> {
            while let Ok(first) = queue.recv() {
                let (batch, waiting): (Vec<_>, Vec<_>) =
                    iter::once(first).chain(queue.try_iter()).unzip();
                file.write_all(&batch.concat())?;
                file.sync_data()?;
                waiting.into_iter().for_each(|writer| _ = writer.send(()));
            }
            Ok(())
        });
        Ok(Self(entries))
    }

    pub async fn write(&self, bytes: Bytes) -> Result<(), Failure> {
        let (done, flushed) = oneshot::channel();
        self.0.send((bytes, done))?;
        Ok(flushed.await?)
    }
}
