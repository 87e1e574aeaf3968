id: nurse
device: Tablet
patience: 20%
