# Model-written. `of` names the cases, with the range of their number in one class. `by` names the classes, and `for` the task.
animal_photos: {for: Camera trap classifier, of: Number of images 80..260, by: "Species | Fox, Badger, Deer, Hare, Boar, Marten, Otter, Lynx", from: Wildlife survey}
sleep_stages: {for: Sleep staging, of: Number of epochs 200..900, by: "Stage | Wake, N1, N2, N3, REM", from: Sleep laboratory}
land_cover_map: {for: Land cover mapping, of: Number of plots 60..320, by: "Class | Forest, Cropland, Grass, Water, Urban, Wetland, Scrub, Bare soil", from: Ground survey}
spoken_emotion: {for: Emotion recognition in speech, of: Number of clips 70..180, by: "Emotion | Angry, Happy, Sad, Neutral, Fearful, Surprised, Bored", from: Speech corpus}
wrist_activity: {for: Activity recognition, of: Number of windows 150..520, by: "Activity | Walking, Running, Cycling, Sitting, Standing, Lying, Stairs", from: Wearable study}
leaf_diseases: {for: Leaf disease classifier, of: Number of leaves 50..210, by: "Condition | Healthy, Rust, Blight, Mildew, Mosaic, Scab", from: Plant clinic}
ticket_routing: {for: Support ticket routing, of: Number of tickets 90..480, by: "Topic | Billing, Delivery, Returns, Account, Technical, Sales", from: Help desk records}
music_genres: {for: Music genre classifier, of: Number of tracks 80..140, by: "Genre | Jazz, Rock, Folk, Pop, Blues, Metal, Reggae, Techno", from: Audio collection}
blood_cells: {for: White blood cell typing, of: Number of cells 60..380, by: "Type | Neutrophil, Lymphocyte, Monocyte, Eosinophil, Basophil", from: Haematology lab}
steel_defects: {for: Surface defect inspection, of: Number of samples 40..160, by: "Defect | Scratch, Pit, Crack, Scale, Dent, Stain", from: Rolling mill}
waste_sorting: {for: Waste sorting, of: Number of items 100..420, by: "Material | Paper, Glass, Metal, Plastic, Organic, Textile, Card", from: Sorting plant}
