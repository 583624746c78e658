# Model-written. `of` gives what lies along the axis and what is plotted, each with its range. A `rising` measure is
# better when higher. `split` names the runs, and `for` the task.
image_classifier_loss: {for: Image classification, of: Epoch 0..300; Cross-entropy loss 0.050..2.400, split: "Optimiser | SGD, Adam, AdamW, RMSProp, Adagrad", from: Training logs}
image_classifier_accuracy: {for: Image classification, of: Epoch 0..300; Top-1 accuracy (%) 12.0..94.0, is: rising, split: "Augmentation | Random crop, Colour jitter, Mixup, Cutout, Rotation", from: Training logs}
language_model_loss: {for: Language model pretraining, of: Step 0..60000; Validation loss 2.200..6.500, split: "Schedule | Cosine, Linear, Constant, Inverse root, Cyclic", from: Pretraining runs}
language_model_perplexity: {for: Next-word prediction, of: Step 0..24000; Perplexity 18.0..160.0, split: "Architecture | LSTM, GRU, Transformer, State space, Convolutional", from: Experiment tracker}
speech_error: {for: Speech recognition, of: Epoch 0..240; Word error rate (%) 5.0..68.0, split: "Encoder | Conformer, Recurrent, Convolutional, Hybrid", from: Speech lab}
translation_score: {for: Machine translation, of: Step 0..90000; BLEU score 2.0..36.0, is: rising, split: "Vocabulary | Byte pairs, Unigram, Characters, Word pieces", from: Translation experiments}
walker_return: {for: Simulated walking, of: Episode 0..4000; Mean return 40..3200, is: rising, split: "Algorithm | PPO, SAC, TD3, A2C, DDPG", from: Simulation runs}
grasp_success: {for: Robot grasping, of: Episode 0..12000; Success rate (%) 3.0..96.0, is: rising, split: "Reward | Sparse, Shaped, Curiosity, Hindsight", from: Robotics lab}
segmentation_overlap: {for: Organ segmentation, of: Epoch 0..400; Overlap score 0.150..0.930, is: rising, split: "Loss | Focal, Boundary, Tversky, Weighted", from: Imaging study}
autoencoder_error: {for: Autoencoder training, of: Iteration 0..8000; Reconstruction error 0.020..0.620, split: "Activation | ReLU, GELU, Tanh, Swish, ELU", from: Training logs}
federated_accuracy: {for: Federated learning, of: Round 0..500; Test accuracy (%) 18.0..89.0, is: rising, split: "Aggregation | Averaging, Proximal, Momentum, Trimmed mean", from: Simulation runs}
molecule_error: {for: Molecular energy prediction, of: Epoch 0..600; Mean absolute error (meV) 12.0..180.0, split: "Network | Message passing, Attention, Equivariant, Fingerprint", from: Chemistry benchmark}
forecast_error: {for: Demand forecasting, of: Iteration 0..2000; Root mean squared error 4.00..31.00, split: "Initialisation | Orthogonal, Uniform, Gaussian, Sparse", from: Forecasting team}
detector_precision: {for: Object detection, of: Epoch 0..300; Mean average precision (%) 4.0..56.0, is: rising, split: "Backbone | Residual, Dense, Mobile, Windowed", from: Vision experiments}
