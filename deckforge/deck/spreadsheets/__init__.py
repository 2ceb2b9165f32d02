"""Cards from the files that designers already keep them in: CSV, TSV, XLSX, ODS, JSON and YAML."""
