extends: stationery
size: 16mm
layers: []
