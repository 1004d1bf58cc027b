"""The modelling toolkit: shapes, paint, rigs, clips and glTF export."""
