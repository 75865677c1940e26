//! A query's row as a struct. sqlx's own derive would have its drivers compiled a second time.

/// Declares a struct whose fields are read from the columns of the same names.
macro_rules! row {
    ($(#[$doc:meta])* $visibility:vis struct $name:ident {
        $($(#[$field_doc:meta])* $field:ident: $type:ty),+ $(,)?
    }) => {
        $(#[$doc])*
        $visibility struct $name {
            $($(#[$field_doc])* $visibility $field: $type),+
        }

        impl sqlx::FromRow<'_, sqlx::any::AnyRow> for $name {
            fn from_row(row: &sqlx::any::AnyRow) -> sqlx::Result<Self> {
                Ok(Self { $($field: sqlx::Row::try_get(row, stringify!($field))?),+ })
            }
        }
    };
}

pub(super) use row;
