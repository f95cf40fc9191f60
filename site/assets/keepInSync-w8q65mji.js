//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-6Vz7YU4_.js";