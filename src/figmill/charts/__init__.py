"""Charts. Importing any part of this package registers the built-in families."""

from figmill.charts import families as families
