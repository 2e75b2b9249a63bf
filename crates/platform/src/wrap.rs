/// Lets `?` put the errors of the crates below into a crate's own: `wrap!(Error: Input(BadInput))`.
#[macro_export]
macro_rules! wrap {
    ($error:ty: $($variant:ident($inner:ty)),+ $(,)?) => {$(
        impl From<$inner> for $error {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner.into())
            }
        }
    )+};
}
