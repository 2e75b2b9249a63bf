mod bundles;
mod export;
mod faults;
mod files;
mod limits;
mod text;
mod workbooks;
