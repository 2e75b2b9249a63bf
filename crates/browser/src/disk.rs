//! SQLite's one file, whose pages the worker holds.

use rusqlite::{Connection, OpenFlags};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::{
    AccessMode, LockLevel, OpenOptions, OpenRequest, OpenedFile, SQLiteIoMethods, SQLiteVfs,
    SyncOptions, VfsError, VfsErrorCode, VfsFile, VfsResult, VfsStore, register_vfs,
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::worker;

const NAME: &str = "worker";

struct Disk;

/// It is called once, before any [`Host`](crate::Host) is made.
#[wasm_bindgen]
pub fn mount() {
    std::panic::set_hook(Box::new(|panic| worker::complain(&panic.to_string())));
    // SAFETY: `Disk` keeps the default layout and callbacks, has no data, and there is one thread.
    #[expect(unsafe_code)]
    let registered = unsafe { register_vfs::<Disk, Disk>(NAME, (), false) };
    registered.expect("it is mounted once").into_raw();
}

/// IndexedDB stores a call's pages all or none, so no journal has to outlast the worker.
pub(crate) fn connect() -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags_and_vfs("veillee", OpenFlags::default(), NAME)?;
    connection.execute_batch("PRAGMA page_size = 4096; PRAGMA journal_mode = MEMORY")?;
    Ok(connection)
}

impl VfsFile for Disk {
    fn read(&mut self, into: &mut [u8], offset: u64) -> VfsResult<usize> {
        Ok(worker::read(offset as f64, into))
    }

    fn write(&mut self, page: &[u8], offset: u64) -> VfsResult<()> {
        let full = || VfsError::new(VfsErrorCode::Full, "the browser has no room".into());
        (worker::write(offset as f64, page).then_some(())).ok_or_else(full)
    }

    fn truncate(&mut self, size: u64) -> VfsResult<()> {
        worker::truncate(size as f64);
        Ok(())
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(worker::size() as u64)
    }

    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        Ok(())
    }

    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}

/// Journals and temporary tables are in memory, so the database is all that is ever opened.
impl VfsStore for Disk {
    type File = Self;
    type AppData = ();

    fn open_file((): &(), request: OpenRequest<'_>) -> VfsResult<OpenedFile<Self>> {
        let access = request.options.access();
        Ok(OpenedFile { file: Self, access })
    }

    fn close_file((): &(), _: Option<&str>, _: Self, _: OpenOptions) -> VfsResult<()> {
        Ok(())
    }

    fn access((): &(), _: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(false)
    }

    fn full_pathname((): &(), name: &str) -> VfsResult<String> {
        Ok(name.into())
    }

    fn delete_file((): &(), _: &str, _: bool) -> VfsResult<()> {
        Ok(())
    }
}

impl SQLiteIoMethods for Disk {
    type Store = Self;
}

impl SQLiteVfs<Self> for Disk {
    type Os = WasmOsCallback;

    fn os((): &()) -> &WasmOsCallback {
        &WasmOsCallback
    }
}
