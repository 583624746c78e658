# Model-written. `of` gives the range of the areas under the ROC curves, `split` the classifiers, and `for` their task.
sepsis_warning: {for: Early warning of sepsis, of: Area 0.64..0.95, split: "Model | Gradient boosting, Random forest, Logistic regression, Neural network, Bedside score", from: Intensive care records}
card_fraud: {for: Card fraud detection, of: Area 0.70..0.98, split: "Detector | Isolation forest, Autoencoder, Boosted trees, Rule set, Nearest neighbours", from: Payments audit}
tumour_markers: {for: Blood markers of liver cancer, of: Area 0.60..0.93, split: "Marker | Protein panel, Methylation, MicroRNA, Lipid profile, Enzyme ratio", from: Biobank cohort}
loan_default: {for: Prediction of loan default, of: Area 0.60..0.89, split: "Features | Credit history, Cash flow, Application form, Account activity", from: Lending records}
spam_filters: {for: Spam filtering, of: Area 0.74..0.98, split: "Classifier | Naive Bayes, Linear SVM, Decision tree, Transformer, Perceptron", from: Mail corpus}
retina_screening: {for: Screening for retinal disease, of: Area 0.72..0.97, split: "Site | Northern clinic, Harbour clinic, Mobile unit, City hospital", from: Screening programme}
landslide_risk: {for: Landslide susceptibility, of: Area 0.63..0.93, split: "Method | Frequency ratio, Random forest, Weights of evidence, Support vectors", from: Terrain survey}
network_intrusion: {for: Network intrusion detection, of: Area 0.68..0.97, split: "Attack | Port scan, Flooding, Botnet, Brute force, Infiltration", from: Traffic captures}
customer_churn_models: {for: Prediction of customer churn, of: Area 0.61..0.90, split: "Segment | Prepaid, Contract, Broadband, Business", from: Subscriber records}
weld_defects: {for: Detection of weld defects, of: Area 0.66..0.96, split: "Sensor | Ultrasound, X-ray, Thermal, Acoustic, Eddy current", from: Inspection trials}
